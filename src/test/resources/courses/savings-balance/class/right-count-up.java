public class SavingsAccount {
    public double balance(double deposit, int percent, int years) {
        return balance(deposit, percent, years, 1, 0);
    }

    private double balance(double deposit, int percent, int years, int year, double soFar) {
        if (year > years) return soFar;
        soFar += deposit;
        soFar += soFar * percent / 100;
        return balance(deposit, percent, years, year + 1, soFar);
    }

    public static void main(String[] args) {
        System.out.printf("%.2f%n", new SavingsAccount().balance(100, 5, 3));
    }
}
