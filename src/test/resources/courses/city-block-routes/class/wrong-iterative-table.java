public class Routes {
    public static long routes(int e, int n) {
        long[][] t = new long[e + 1][n + 1];
        for (int i = 0; i <= e; i++)
            for (int j = 0; j <= n; j++)
                t[i][j] = i == 0 || j == 0 ? 1 : t[i - 1][j] + t[i][j - 1];
        return t[e][n];
    }
}
