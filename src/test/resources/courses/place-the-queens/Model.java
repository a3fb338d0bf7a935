public class Queens {
    // Place n queens (n >= 1) on an n by n board so that no two attack each other. Return an array whose
    // element r is the column, from 0, of the queen in row r. Any solution will do. Return null if there is none.
    //CHECK isSolution
    //CALL 4
    //CALL 1
    //CALL 3
    //CALL 5
    //CALL HIDDEN 6
    public static int[] queens(int n) {
        int[] cols = new int[n];
        return place(cols, 0) ? cols : null;
    }

    private static boolean place(int[] cols, int row) {
        if (row == cols.length) return true;
        for (int c = 0; c < cols.length; c++) {
            cols[row] = c;
            if (safe(cols, row) && place(cols, row + 1)) return true;
        }
        return false;
    }

    private static boolean safe(int[] cols, int row) {
        for (int r = 0; r < row; r++)
            if (cols[r] == cols[row] || Math.abs(cols[r] - cols[row]) == row - r) return false;
        return true;
    }

    static boolean isSolution(int n, int[] result) {
        if (n == 2 || n == 3) return result == null;
        if (result == null || result.length != n) return false;
        for (int r = 0; r < n; r++)
            if (result[r] < 0 || result[r] >= n || !safe(result, r)) return false;
        return true;
    }
}
