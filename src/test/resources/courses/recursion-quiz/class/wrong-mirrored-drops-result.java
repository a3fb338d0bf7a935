public class Quiz {
    public static int cans(int n) { return n == 0 ? 0 : n * n + cans(n - 1); }
    public static boolean mirrored(String s) {
        if (s.length() < 2) return true;
        if (s.charAt(0) != s.charAt(s.length() - 1)) return false;
        mirrored(s.substring(1, s.length() - 1));
        return true;
    }
    public static int largest(int[] a, int n) { return n == 1 ? a[0] : Math.max(a[n - 1], largest(a, n - 1)); }
}
