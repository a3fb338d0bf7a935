import java.util.Scanner;

public class Program {
    static long gcd(long a, long b) { return b == 0 ? a : gcd(b, a % b); }

    static void show(long hcf, long lcm) {
        System.out.println("Highest common factor: " + hcf);
        System.out.println("Lowest common multiple: " + lcm);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("Enter two numbers: ");
        long a = in.nextLong(), b = in.nextLong();
        show(a * b / gcd(a, b), gcd(a, b));
    }
}
