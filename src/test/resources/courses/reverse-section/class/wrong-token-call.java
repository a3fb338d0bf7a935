public class ArrayTools {
    public static void reverse(int[] a, int lo, int hi) {
        if (lo >= hi) return;
        while (lo < hi) {
            int t = a[lo];
            a[lo++] = a[hi];
            a[hi--] = t;
        }
        reverse(a, lo, hi);
    }
}
