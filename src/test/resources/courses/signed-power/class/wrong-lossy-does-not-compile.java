public class Powers {
    public static double power(double x, int n) {
        if (n == 0) return 1;
        if (n < 0) return 1 / power(x, -n);
        int rest = power(x, n - 1);
        return x * rest;
    }
}
