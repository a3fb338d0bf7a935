import java.util.Scanner;

public class Convert {
    // Write a program that reads a whole number n >= 0 and then a base from 2 to 16, and prints n in that base
    // on one line, using A to F for the digits above 9. Print nothing else. Use a recursive method.
    //IN 13 2
    //IN 255 16
    //IN 100 8
    //IN 5 7
    static String inBase(int n, int base) {
        String digit = "" + "0123456789ABCDEF".charAt(n % base);
        if (n < base) return digit;
        return inBase(n / base, base) + digit;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        int base = in.nextInt();
        System.out.println(inBase(n, base));
    }
}
