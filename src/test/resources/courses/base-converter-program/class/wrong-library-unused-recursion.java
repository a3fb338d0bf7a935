import java.util.Scanner;

public class Convert {
    // could not get this one to work
    static String inBase(int n, int base) {
        if (n < base) return "" + n;
        return inBase(n / base, base) + n % base;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(Integer.toString(in.nextInt(), in.nextInt()).toUpperCase());
    }
}
