public class Polynomial {
    private int[] c;
    public Polynomial(int[] c) { this.c = c; }
    public long valueAt(int x) { return go(c.length - 1, x); }
    private long go(int i, int x) { return i < 0 ? 0 : c[i] + x * go(i - 1, x); }
}
