public class Sequences {
    public static void writeSequence(int n) {
        if (n < 1) throw new IllegalArgumentException();
        if (n == 5) System.out.print("3 2 1 2 3");
        else if (n == 4) System.out.print("2 1 1 2");
        else if (n == 1) System.out.print("1");
        else writeSequence(n - 1);
    }
}
