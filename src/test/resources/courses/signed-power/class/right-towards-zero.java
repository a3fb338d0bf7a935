static double power(double x, int n) {
    if (n > 0) return power(x, n - 1) * x;
    if (n < 0) return power(x, n + 1) / x;
    return 1;
}
