public class Flood {
    static int size;
    public static int lake(int[][] map, int row, int col) {
        size = 0;
        drain(map, row, col);
        return size;
    }
    static void drain(int[][] map, int r, int c) {
        if (r < 0 || c < 0 || r >= map.length || c >= map[r].length || map[r][c] == 0) return;
        map[r][c] = 0;
        size++;
        drain(map, r, c - 1);
        drain(map, r, c + 1);
        drain(map, r - 1, c);
        drain(map, r + 1, c);
    }
}
