class Solution {
    public int lake(int[][] map, int r, int c) {
        if (r < 0 || r >= map.length || c < 0 || c >= map[0].length || map[r][c] == 0) return 0;
        map[r][c] = 0;
        int total = 1;
        for (int i = -1; i <= 1; i++)
            for (int j = -1; j <= 1; j++)
                total += lake(map, r + i, c + j);
        return total;
    }
}
