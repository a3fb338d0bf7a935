public static void reverse(int[] a, int lo, int hi) {
    if (lo == hi) return;
    int t = a[lo]; a[lo] = a[hi]; a[hi] = t;
    reverse(a, lo + 1, hi - 1);
}
