import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        try (Scanner keyboard = new Scanner(System.in)) {
            System.out.print("Enter number 1: ");
            long m = keyboard.nextLong();
            System.out.print("Enter number 2: ");
            long n = keyboard.nextLong();
            long g = euclid(m, n);
            System.out.println("The highest common factor of " + m + " and " + n + " is " + g + ".");
            System.out.println("The lowest common multiple of " + m + " and " + n + " is " + m * n / g + ".");
        }
    }

    private static long euclid(long m, long n) {
        if (m == 0) return n;
        return euclid(n % m, m);
    }
}
