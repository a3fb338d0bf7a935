public class Money {
    public static double balance(double deposit, int percent, int years) {
        if (years == 0) return 0;
        double total = balance(deposit, percent, 0);
        for (int y = 0; y < years; y++) {
            total = (total + deposit) * (1 + percent / 100.0);
        }
        return total;
    }
}
