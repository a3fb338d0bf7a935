public class Hailstone {
    public static int hailstone(long n) {
        if (n == 0) return 0;
        if (n % 2 == 0) return 1 + hailstone(n / 2);
        return 1 + hailstone(3 * n + 1);
    }
}
