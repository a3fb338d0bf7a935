import java.util.Scanner;

public class Calculator {
    static final Scanner INPUT = new Scanner(System.in);

    static long ask(String prompt) {
        System.out.print(prompt);
        long n = INPUT.nextLong();
        while (n <= 0) {
            System.out.print("It must be positive. Try again: ");
            n = INPUT.nextLong();
        }
        return n;
    }

    static long highest(long big, long small) {
        if (big < small) return highest(small, big);
        return small == 0 ? big : highest(big % small, small);
    }

    public static void main(String[] args) {
        System.out.println("=== Factor calculator ===");
        long a = ask("a? "), b = ask("b? ");
        System.out.println();
        System.out.println("Highest common factor:  " + highest(a, b));
        System.out.println("Lowest common multiple: " + a * b / highest(a, b));
        System.out.println("Goodbye!");
    }
}
