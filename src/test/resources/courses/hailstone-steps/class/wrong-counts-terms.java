public static int hailstone(long n) {
    if (n == 1) return 1;
    else if (n % 2 == 0) return hailstone(n / 2) + 1;
    else return hailstone(n * 3 + 1) + 1;
}
