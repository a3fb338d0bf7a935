public class Multiplier {
    public static long multiply(long a, long b) {
        return go(a, b, 0L);
    }

    private static long go(long left, long right, long total) {
        if (right == 0) {
            return total;
        }
        if (right % 2 == 1) {
            total += left;
        }
        return go(left + left, right / 2, total);
    }
}
