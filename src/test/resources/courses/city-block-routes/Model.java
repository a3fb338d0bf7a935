public class Routes {
    // Return the number of shortest routes to a corner that is east blocks east and north blocks north of you
    // (each from 0 to 20). Use recursion, and make it fast: do not work out the same corner again and again.
    //RULE efficient
    //CALL 2, 2
    //CALL 0, 5
    //CALL 3, 7
    //CALL 13, 13
    //CALL HIDDEN 18, 17
    public static long routes(int east, int north) {
        return count(east, north, new long[east + 1][north + 1]);
    }

    private static long count(int e, int n, long[][] memo) {
        if (e == 0 || n == 0) return 1;
        if (memo[e][n] == 0) memo[e][n] = count(e - 1, n, memo) + count(e, n - 1, memo);
        return memo[e][n];
    }
}
