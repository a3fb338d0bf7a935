public class Savings {
    // An account starts empty. At the start of each year the deposit is paid in, and at the end of the
    // year the whole balance earns interest at the given percentage. Return the balance after the
    // given number of years (years >= 0). Do not round.
    //TOLERANCE 0.005
    //CALL 100.0, 5, 1
    //CALL 100.0, 5, 3
    //CALL 250.5, 0, 4
    //CALL 80.0, 12, 0
    //CALL HIDDEN 1200.0, 7, 30
    public static double balance(double deposit, int percent, int years) {
        if (years == 0) return 0;
        return (balance(deposit, percent, years - 1) + deposit) * (1 + percent / 100.0);
    }
}
