package leetcode;

public class WordSearch {
    boolean found;

    public boolean exist(char[][] board, String word) {
        found = false;
        for (int y = 0; y < board.length && !found; y++)
            for (int x = 0; x < board[0].length && !found; x++)
                explore(board, word.toCharArray(), 0, y, x);
        return found;
    }

    void explore(char[][] board, char[] letters, int n, int y, int x) {
        if (found || y < 0 || x < 0 || y == board.length || x == board[0].length || board[y][x] != letters[n]) return;
        if (n + 1 == letters.length) {
            found = true;
            return;
        }
        board[y][x] ^= 256;
        explore(board, letters, n + 1, y, x + 1);
        explore(board, letters, n + 1, y, x - 1);
        explore(board, letters, n + 1, y + 1, x);
        explore(board, letters, n + 1, y - 1, x);
        board[y][x] ^= 256;
    }
}
