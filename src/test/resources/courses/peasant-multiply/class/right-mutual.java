class Peasant {
    static long multiply(long a, long b) {
        if (b == 0) return 0;
        return b % 2 == 0 ? evenRow(a, b) : oddRow(a, b);
    }
    static long evenRow(long a, long b) { return multiply(a * 2, b / 2); }
    static long oddRow(long a, long b) { return evenRow(a, b - 1) + a; }
}
