import java.util.Scanner;

public class Hcf {
    static long hcf(long a, long b) {
        if (a % b != 0) hcf(b, a % b);
        return b;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Numbers please: ");
        long a = in.nextLong(), b = in.nextLong();
        System.out.println("hcf " + hcf(a, b));
        System.out.println("lcm " + a * b / hcf(a, b));
    }
}
