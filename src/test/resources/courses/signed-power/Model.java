public class Powers {
    // Return x raised to the whole number n, which may be negative or zero. x is never 0.
    // Write it recursively; do not call Math.pow.
    //TOLERANCE 0.0001
    //CALL 2.0, 10
    //CALL 1.1, 7
    //CALL 5.0, 0
    //CALL 2.0, -1
    //CALL HIDDEN -1.5, 3
    public static double power(double x, int n) {
        if (n == 0) return 1.0;
        if (n < 0) return 1.0 / power(x, -n);
        return x * power(x, n - 1);
    }
}
