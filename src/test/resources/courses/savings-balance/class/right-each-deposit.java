public class Bank {
    // the oldest deposit has grown for all of the years
    public static double balance(double d, int p, int n) {
        if (n <= 0) return 0.0;
        return d * Math.pow((100.0 + p) / 100.0, n) + balance(d, p, n - 1);
    }
}
