import java.util.Scanner;

public class Main {
    static String conv(int n, int b) {
        if (n < b) return "" + n;
        return conv(n / b, b) + n % b;
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(conv(in.nextInt(), in.nextInt()));
    }
}
