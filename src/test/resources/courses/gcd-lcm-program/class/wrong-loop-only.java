import java.util.Scanner;

public class Factors {
    static long hcf(long a, long b) {
        while (b != 0) {
            long t = a % b;
            a = b;
            b = t;
        }
        return a;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("First number: ");
        long a = in.nextLong();
        System.out.print("Second number: ");
        long b = in.nextLong();
        System.out.println("HCF = " + hcf(a, b));
        System.out.println("LCM = " + a * b / hcf(a, b));
    }
}
