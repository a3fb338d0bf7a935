public class Queens {
    public static int[] queens(int n) {
        int[] q = new int[n];
        return place(q, 0) ? q : null;
    }
    static boolean place(int[] q, int row) {
        if (row == q.length) return true;
        for (int c = 0; c < q.length; c++) {
            boolean ok = true;
            for (int r = 0; r < row; r++) if (q[r] == c || c - q[r] == row - r) ok = false;
            q[row] = c;
            if (ok && place(q, row + 1)) return true;
        }
        return false;
    }
}
