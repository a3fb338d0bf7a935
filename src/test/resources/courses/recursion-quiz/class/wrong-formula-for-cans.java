static int cans(int n) { return n * (n + 1) * (2 * n + 1) / 6; }

static boolean mirrored(String s) {
    return s.length() < 2 || s.charAt(0) == s.charAt(s.length() - 1) && mirrored(s.substring(1, s.length() - 1));
}

static int largest(int[] a, int n) { return n == 1 ? a[0] : Math.max(a[n - 1], largest(a, n - 1)); }
