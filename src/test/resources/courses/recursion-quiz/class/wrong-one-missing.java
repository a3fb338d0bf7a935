public class Quiz {
    public static int cans(int n) { return n == 0 ? 0 : n * n + cans(n - 1); }
    public static int largest(int[] a, int n) { return n == 1 ? a[0] : Math.max(a[n - 1], largest(a, n - 1)); }
    // ran out of time for mirrored
}
