public class Russian {
    public static long multiply(long a, long b) {
        if (b == 0) return 0;
        int half = (int) b / 2;
        long rest = multiply(a * 2, half);
        if (b % 2 == 1) rest += a;
        return rest;
    }
}
