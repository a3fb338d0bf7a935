public class Shapes {
    // Print rows of n, n-1, ... 1 stars and then 2, ... n stars, one row a line (n >= 1).
    // The row of one star appears once. A loop may print one row, but the rows must come from recursion.
    //CALL 1
    //CALL 2
    //CALL 4
    //RANGE n 1..8
    public static void bowtie(int n) {
        System.out.println("*".repeat(n));
        if (n > 1) {
            bowtie(n - 1);
            System.out.println("*".repeat(n));
        }
    }
}
