public class Lakes {
    public static int lake(int[][] map, int r, int c) {
        int count = 0;
        if (r >= 0 && r < map.length && c >= 0 && c < map[0].length && map[r][c] == 1) {
            map[r][c] = 0;
            count++;
            lake(map, r - 1, c);
            lake(map, r + 1, c);
            lake(map, r, c - 1);
            lake(map, r, c + 1);
        }
        return count;
    }
}
