import java.util.*;
import java.util.stream.*;

public class Boggle {
    record Cell(int row, int col) {
        Stream<Cell> around() {
            return Stream.of(new Cell(row - 1, col), new Cell(row + 1, col), new Cell(row, col - 1), new Cell(row, col + 1));
        }
    }

    public static boolean exist(char[][] board, String word) {
        return IntStream.range(0, board.length).anyMatch(r ->
            IntStream.range(0, board[r].length).anyMatch(c -> spells(board, word, new Cell(r, c), Set.of())));
    }

    static boolean spells(char[][] board, String rest, Cell at, Set<Cell> used) {
        if (at.row() < 0 || at.row() >= board.length || at.col() < 0 || at.col() >= board[0].length) return false;
        if (used.contains(at) || board[at.row()][at.col()] != rest.charAt(0)) return false;
        Set<Cell> now = new HashSet<>(used);
        now.add(at);
        return rest.length() == 1 || at.around().anyMatch(next -> spells(board, rest.substring(1), next, now));
    }
}
