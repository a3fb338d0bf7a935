public class Polynomial {
    private final int[] coeffs;

    // coeffs[i] is the coefficient of x to the power i. There is at least one.
    public Polynomial(int[] coeffs) {
        this.coeffs = coeffs;
    }

    // Complete the class Polynomial: valueAt returns the value of the polynomial at x, as a long. Use recursion.
    //CALL new Polynomial(new int[] {1, 2, 3}).valueAt(2)
    //CALL new Polynomial(new int[] {7}).valueAt(5)
    //CALL new Polynomial(new int[] {4, 0, -1, 2}).valueAt(-3)
    //CALL HIDDEN new Polynomial(new int[] {0, 0, 0, 1}).valueAt(5000)
    public long valueAt(int x) {
        return from(0, x);
    }

    private long from(int i, int x) {
        if (i == coeffs.length) return 0;
        return coeffs[i] + x * from(i + 1, x);
    }
}
