import java.util.Scanner;

public class Convert {
    static String inBase(int n, int base) {
        if (n == 0) return "";
        return inBase(n / base, base) + "0123456789ABCDEF".charAt(n % base);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(inBase(in.nextInt(), in.nextInt()));
    }
}
