public class Lakes {
    public static int lake(int[][] map, int r, int c) {
        int n = map.length;
        if (r < 0 || r >= n || c < 0 || c >= n || map[r][c] == 0) return 0;
        map[r][c] = 0;
        return 1 + lake(map, r - 1, c) + lake(map, r + 1, c) + lake(map, r, c - 1) + lake(map, r, c + 1);
    }
}
