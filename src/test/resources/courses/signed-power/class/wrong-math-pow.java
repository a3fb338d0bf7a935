public class Powers {
    public static double power(double x, int n) {
        if (n == 0) return 1;
        if (n < 0) return 1 / power(x, -n);
        return x * Math.pow(x, n - 1);
    }
}
