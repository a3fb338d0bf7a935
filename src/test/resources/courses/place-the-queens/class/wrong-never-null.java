public class Board {
    public static int[] queens(int n) {
        int[] q = new int[n];
        place(q, 0);
        return q;
    }
    static boolean place(int[] q, int row) {
        if (row == q.length) return true;
        for (int c = 0; c < q.length; c++) {
            q[row] = c;
            if (safe(q, row) && place(q, row + 1)) return true;
        }
        return false;
    }
    static boolean safe(int[] q, int row) {
        for (int r = 0; r < row; r++)
            if (q[r] == q[row] || Math.abs(q[r] - q[row]) == row - r) return false;
        return true;
    }
}
