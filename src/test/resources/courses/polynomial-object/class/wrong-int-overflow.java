public class Polynomial {
    private int[] c;
    public Polynomial(int[] c) { this.c = c; }
    public long valueAt(int x) { return go(0, x); }
    private int go(int i, int x) { return i == c.length ? 0 : c[i] + x * go(i + 1, x); }
}
