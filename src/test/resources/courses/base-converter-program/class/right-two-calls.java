import java.util.Scanner;

public class Convert {
    static final String[] NAMES = "0 1 2 3 4 5 6 7 8 9 A B C D E F".split(" ");
    static String inBase(int n, int b) {
        return n < b ? NAMES[n] : inBase(n / b, b) + inBase(n % b, b);
    }
    public static void main(String[] args) {
        try (Scanner s = new Scanner(System.in)) {
            System.out.println(inBase(s.nextInt(), s.nextInt()));
        }
    }
}
