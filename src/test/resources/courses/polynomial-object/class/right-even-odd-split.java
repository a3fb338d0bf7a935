class Polynomial {
    int[] a;
    Polynomial(int[] a) { this.a = a; }
    long valueAt(int x) { return part(0, 1, x); }
    // p(x) = even(x*x) + x * odd(x*x)
    long part(int start, int step, long x) {
        if (start + step >= a.length) return a[start];
        return part(start, 2 * step, x * x) + x * part(start + step, 2 * step, x * x);
    }
}
