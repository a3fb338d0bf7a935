import java.util.Scanner;

// Write a program that asks the user for two positive whole numbers, each at most 100000, and then
// displays their highest common factor followed by their lowest common multiple, with suitable messages.
// Find the highest common factor with a recursive method.
public class Factors {
    //IN 12\n18
    //IN 17\n5
    //IN 40\n8
    //IN 270\n192
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.print("First number: ");
        long a = in.nextLong();
        System.out.print("Second number: ");
        long b = in.nextLong();
        long h = hcf(a, b);
        System.out.println("HCF = " + h);
        System.out.println("LCM = " + a / h * b);
    }

    static long hcf(long a, long b) {
        return b == 0 ? a : hcf(b, a % b);
    }
}
