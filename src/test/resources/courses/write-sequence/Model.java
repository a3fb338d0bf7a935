public class Sequences {
    // Print n numbers on one line, separated by single spaces, that count down to 1 and up again.
    // For odd n there is one 1 in the middle, and for even n there are two: 5 gives "3 2 1 2 3" and
    // 4 gives "2 1 1 2". Throw an IllegalArgumentException if n is less than 1. Do not use loops.
    //RULE no-loops
    //CALL 5
    //CALL 4
    //CALL 1
    //CALL 0
    //CALL HIDDEN 10
    //RANGE n 1..20
    public static void writeSequence(int n) {
        if (n < 1) throw new IllegalArgumentException("n must be at least 1");
        if (n == 1) {
            System.out.print("1");
        } else if (n == 2) {
            System.out.print("1 1");
        } else {
            int end = (n + 1) / 2;
            System.out.print(end + " ");
            writeSequence(n - 2);
            System.out.print(" " + end);
        }
    }
}
