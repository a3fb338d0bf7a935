public class Peasant {
    // Russian peasant multiplication. Return a times b, for b >= 0, by doubling a and halving b.
    // b may be in the billions. Use recursion, and no loops.
    //RULE no-loops
    //CALL 13L, 6L
    //CALL 7L, 0L
    //CALL -4L, 9L
    //CALL 25L, 1L
    //CALL HIDDEN 123456L, 1000000L
    public static long multiply(long a, long b) {
        if (b == 0) return 0;
        if (b % 2 == 0) return multiply(a * 2, b / 2);
        return a + multiply(a * 2, b / 2);
    }
}
