import java.util.Arrays;

public class Manhattan {
    static long[][] table = new long[21][21];
    static {
        for (long[] row : table) Arrays.fill(row, -1);
    }
    public static long routes(int e, int n) {
        if (e < 0 || n < 0) return 0;
        if (e == 0 && n == 0) return 1;
        if (table[e][n] < 0) table[e][n] = routes(e, n - 1) + routes(e - 1, n);
        return table[e][n];
    }
    public static void main(String[] args) { System.out.println(routes(20, 20)); }
}
