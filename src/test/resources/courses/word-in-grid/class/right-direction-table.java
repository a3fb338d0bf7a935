class Solution {
    private static final int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private boolean[][] seen;
    private int m, n;

    public boolean exist(char[][] board, String word) {
        m = board.length;
        n = board[0].length;
        seen = new boolean[m][n];
        for (int i = 0; i < m * n; i++) {
            if (dfs(board, i / n, i % n, word, 0)) return true;
        }
        return false;
    }

    private boolean dfs(char[][] b, int i, int j, String w, int at) {
        if (b[i][j] != w.charAt(at)) return false;
        if (at == w.length() - 1) return true;
        seen[i][j] = true;
        for (int[] d : DIRS) {
            int x = i + d[0], y = j + d[1];
            if (x >= 0 && x < m && y >= 0 && y < n && !seen[x][y] && dfs(b, x, y, w, at + 1)) return true;
        }
        seen[i][j] = false;
        return false;
    }
}
