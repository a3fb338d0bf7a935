public class Rev {
    public static void reverse(int[] a, int lo, int hi) {
        if (lo >= hi) return;
        a[lo] = a[hi];
        a[hi] = a[lo];
        reverse(a, lo + 1, hi - 1);
    }
}
