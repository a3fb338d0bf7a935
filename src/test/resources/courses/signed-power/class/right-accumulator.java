public class Pow {
    public static double power(double x, int n) {
        return n < 0 ? power(1 / x, -n, 1) : power(x, n, 1);
    }
    private static double power(double x, int n, double product) {
        if (n == 0) return product;
        return power(x * x, n / 2, n % 2 == 1 ? product * x : product);
    }
    public static void main(String[] args) {
        for (int i = -2; i <= 2; i++) System.out.println(power(2, i) + " should be " + Math.pow(2, i));
    }
}
