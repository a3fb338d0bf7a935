static double balance(double deposit, int percent, int years) {
    double r = 1 + percent * 0.01;
    if (years == 0) return 0;
    if (years == 1) return deposit * r;
    int late = years / 2;
    return balance(deposit, percent, years - late) * Math.pow(r, late) + balance(deposit, percent, late);
}
