public class Peasant {
    public static long multiply(long a, long b) {
        long total = 0;
        while (b > 0) {
            if (b % 2 == 1) total += a;
            a *= 2;
            b /= 2;
        }
        return total;
    }
}
