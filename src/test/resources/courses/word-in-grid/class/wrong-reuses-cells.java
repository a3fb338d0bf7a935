class Solution {
    public boolean exist(char[][] board, String word) {
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[0].length; c++)
                if (dfs(board, word, r, c)) return true;
        return false;
    }
    boolean dfs(char[][] b, String w, int r, int c) {
        if (w.isEmpty()) return true;
        if (r < 0 || c < 0 || r >= b.length || c >= b[0].length || b[r][c] != w.charAt(0)) return false;
        w = w.substring(1);
        return dfs(b, w, r + 1, c) || dfs(b, w, r - 1, c) || dfs(b, w, r, c + 1) || dfs(b, w, r, c - 1);
    }
}
