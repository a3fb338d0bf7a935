public class Hailstone {
    // If n is even, halve it; if it is odd, triple it and add one.
    // Return how many such steps it takes to get from n (n >= 1) to 1. Use recursion.
    //CALL 1
    //CALL 6
    //CALL 16
    //CALL HIDDEN 27
    //RANGE n 1..20
    public static int hailstone(long n) {
        if (n == 1) return 0;
        if (n % 2 == 0) return 1 + hailstone(n / 2);
        return 1 + hailstone(3 * n + 1);
    }
}
