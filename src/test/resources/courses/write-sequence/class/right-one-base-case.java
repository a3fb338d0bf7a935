class Seq {
    public static void writeSequence(int n) {
        if (n < 1) throw new IllegalArgumentException();
        int outer = (int) Math.ceil(n / 2.0);
        System.out.print(outer);
        if (n == 1) return;
        System.out.print(" ");
        if (n > 2) {
            writeSequence(n - 2);
            System.out.print(" ");
        }
        System.out.print(outer);
    }
}
