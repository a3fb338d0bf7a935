import java.util.Scanner;

public class Bases {
    static void show(int n, int b) {
        System.out.print("0123456789ABCDEF".charAt(n % b));
        if (n >= b) show(n / b, b);
    }
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        show(in.nextInt(), in.nextInt());
        System.out.println();
    }
}
