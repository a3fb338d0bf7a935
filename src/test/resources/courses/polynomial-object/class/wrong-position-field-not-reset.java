public class Polynomial {
    private int[] c;
    private int pos = 0;
    public Polynomial(int[] c) { this.c = c; }
    public long valueAt(int x) {
        if (pos == c.length) return 0;
        int here = c[pos++];
        return here + x * valueAt(x);
    }
}
