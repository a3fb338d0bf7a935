static int lake(int[][] map, int r, int c) {
    if (r < 0 || r >= map.length || c < 0 || c >= map[0].length || map[r][c] == 0) return 0;
    return 1 + lake(map, r - 1, c) + lake(map, r + 1, c) + lake(map, r, c - 1) + lake(map, r, c + 1);
}
