package practiceit;

public class Mirror {
    static void writeSequence(int n) throws IllegalArgumentException {
        if (n < 1) throw new IllegalArgumentException("too small");
        item(0, n);
    }
    static void item(int i, int n) {
        System.out.printf("%d", Math.abs(2 * i - (n - 1)) / 2 + 1);
        if (i + 1 < n) {
            System.out.print(" ");
            item(i + 1, n);
        }
    }
    public static void main(String[] args) {
        writeSequence(7);
        System.out.println();
        try { writeSequence(-1); } catch (IllegalArgumentException e) { System.out.println("threw, good"); }
    }
}
