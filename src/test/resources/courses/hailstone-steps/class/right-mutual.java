class Lab4 {
    int hailstone(long n) {
        if (n == 1) return 0;
        return (n & 1) == 0 ? evenStep(n) : oddStep(n);
    }
    int evenStep(long n) { return hailstone(n >> 1) + 1; }
    int oddStep(long n) { return evenStep(3 * n + 1) + 1; }
}
