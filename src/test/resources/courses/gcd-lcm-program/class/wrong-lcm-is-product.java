import java.util.Scanner;

public class Factors {
    static long hcf(long a, long b) { return b == 0 ? a : hcf(b, a % b); }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        System.out.println("Enter the numbers");
        long a = s.nextLong(), b = s.nextLong();
        System.out.println("The HCF is " + hcf(a, b));
        System.out.println("The LCM is " + a * b);
    }
}
