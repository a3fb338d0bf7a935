public static double balance(double deposit, int percent, int years) {
    if (years == 0) return 0;
    return balance(deposit, percent, years - 1) * (1 + percent / 100.0) + deposit;
}
