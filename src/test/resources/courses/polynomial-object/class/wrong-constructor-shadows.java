public class Polynomial {
    private int[] coeffs;
    public Polynomial(int[] coeffs) { coeffs = coeffs; }
    public long valueAt(int x) { return go(0, x); }
    private long go(int i, int x) { return i == coeffs.length ? 0 : coeffs[i] + x * go(i + 1, x); }
}
