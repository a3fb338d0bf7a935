public static long multiply(long a, long b) {
    if (b == 0) return 0;
    return a + multiply(a, b - 1);
}
