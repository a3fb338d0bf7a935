public class Savings {
    public static double balance(double deposit, int percent, int years) {
        if (years == 0) {
            return 0;
        }
        double before = balance(deposit, percent, years--);
        return (before + deposit) * (1 + percent / 100.0);
    }
}
