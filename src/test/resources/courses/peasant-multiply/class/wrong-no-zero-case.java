public class Peasant {
    public static long multiply(long a, long b) {
        if (b == 1) return a;
        if (b % 2 == 0) return multiply(a * 2, b / 2);
        return a + multiply(a * 2, b / 2);
    }
}
