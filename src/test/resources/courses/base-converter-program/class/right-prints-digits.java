import java.util.Scanner;

public class BaseChanger {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        show(keyboard.nextInt(), keyboard.nextInt());
        System.out.println();
        keyboard.close();
    }
    static void show(int value, int radix) {
        if (value >= radix) show(value / radix, radix);
        int d = value % radix;
        System.out.print((char) (d < 10 ? '0' + d : 'A' + d - 10));
    }
}
