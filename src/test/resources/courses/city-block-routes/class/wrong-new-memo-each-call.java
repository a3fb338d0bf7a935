public class Routes {
    public static long routes(int e, int n) {
        long[][] memo = new long[e + 1][n + 1];
        if (e == 0 || n == 0) return 1;
        if (memo[e][n] != 0) return memo[e][n];
        memo[e][n] = routes(e - 1, n) + routes(e, n - 1);
        return memo[e][n];
    }
}
