public class Queens {
    public static int[] queens(int n) {
        return place(new int[n], 0);
    }
    static int[] place(int[] q, int row) {
        if (row == q.length) return q;
        for (int c = 0; c < q.length; c++) {
            q[row] = c;
            if (safe(q, row)) return place(q, row + 1);
        }
        return null;
    }
    static boolean safe(int[] q, int row) {
        for (int r = 0; r < row; r++)
            if (q[r] == q[row] || Math.abs(q[r] - q[row]) == row - r) return false;
        return true;
    }
}
