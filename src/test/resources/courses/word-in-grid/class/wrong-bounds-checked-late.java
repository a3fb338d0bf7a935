public boolean exist(char[][] board, String word) {
    for (int r = 0; r < board.length; r++)
        for (int c = 0; c < board[0].length; c++)
            if (look(board, word, 0, r, c)) return true;
    return false;
}

boolean look(char[][] b, String w, int k, int r, int c) {
    if (k == w.length()) return true;
    if (b[r][c] != w.charAt(k) || r < 0 || c < 0 || r >= b.length || c >= b[0].length) return false;
    b[r][c] = '#';
    boolean ok = look(b, w, k + 1, r - 1, c) || look(b, w, k + 1, r + 1, c) || look(b, w, k + 1, r, c - 1) || look(b, w, k + 1, r, c + 1);
    b[r][c] = w.charAt(k);
    return ok;
}
