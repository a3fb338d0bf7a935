class Solution {
    static char[][] grid(String... rows) {
        char[][] g = new char[rows.length][];
        for (int r = 0; r < rows.length; r++) g[r] = rows[r].toCharArray();
        return g;
    }

    // Return whether the word (one or more capital letters) can be spelled by walking through the board,
    // one step up, down, left or right at a time, using no cell twice. Leave the board as you found it.
    //CALL grid("CAT", "XRE", "MSN"), "CARS"
    //CALL grid("CAT", "XRE", "MSN"), "TENS"
    //CALL grid("CAT", "XRE", "MSN"), "CAC"
    //CALL grid("AB", "CD"), "AD"
    //CALL HIDDEN grid("Q"), "Q"
    //CALL HIDDEN grid("AAB", "ACD"), "AAAB"
    public boolean exist(char[][] board, String word) {
        for (int r = 0; r < board.length; r++)
            for (int c = 0; c < board[r].length; c++)
                if (walk(board, word, 0, r, c)) return true;
        return false;
    }

    private boolean walk(char[][] board, String word, int k, int r, int c) {
        if (k == word.length()) return true;
        if (r < 0 || c < 0 || r >= board.length || c >= board[r].length || board[r][c] != word.charAt(k)) return false;
        board[r][c] = '#';
        boolean found = walk(board, word, k + 1, r + 1, c) || walk(board, word, k + 1, r - 1, c)
                || walk(board, word, k + 1, r, c + 1) || walk(board, word, k + 1, r, c - 1);
        board[r][c] = word.charAt(k);
        return found;
    }
}
