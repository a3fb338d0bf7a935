public class ArrayTools {
    public static void reverse(int[] a, int lo, int hi) {
        if (lo >= hi) return;
        int[] b = a.clone();
        b[lo] = a[hi];
        b[hi] = a[lo];
        a = b;
        reverse(a, lo + 1, hi - 1);
    }
}
