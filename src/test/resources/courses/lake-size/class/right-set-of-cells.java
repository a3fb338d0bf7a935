import java.util.*;

public class Water {
    record Cell(int r, int c) {}
    public static int lake(int[][] map, int row, int col) {
        Set<Cell> cells = new HashSet<>();
        collect(map, row, col, cells);
        return cells.size();
    }
    static void collect(int[][] map, int r, int c, Set<Cell> cells) {
        boolean inside = r >= 0 && r < map.length && c >= 0 && c < map[r].length;
        if (inside && map[r][c] == 1 && cells.add(new Cell(r, c))) {
            collect(map, r + 1, c, cells);
            collect(map, r - 1, c, cells);
            collect(map, r, c + 1, cells);
            collect(map, r, c - 1, cells);
        }
    }
}
