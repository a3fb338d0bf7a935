public class Search {
    public boolean exist(char[][] board, String word) {
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[0].length; c++)
                if (dfs(board, word, 0, r, c)) return true;
        return false;
    }
    boolean dfs(char[][] b, String w, int k, int r, int c) {
        if (k == w.length()) return true;
        if (r < 0 || c < 0 || r >= b.length || c >= b[0].length || b[r][c] != w.charAt(k)) return false;
        char old = b[r][c];
        b[r][c] = ' ';
        boolean down = dfs(b, w, k + 1, r + 1, c);
        boolean up = dfs(b, w, k + 1, r + 1, c);
        boolean right = dfs(b, w, k + 1, r, c + 1);
        boolean left = dfs(b, w, k + 1, r, c - 1);
        b[r][c] = old;
        return down || up || right || left;
    }
}
