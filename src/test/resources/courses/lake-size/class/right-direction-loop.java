class Solution {
    private static final int[][] DIRS = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    public int lake(int[][] m, int y, int x) {
        if (y < 0 || y >= m.length || x < 0 || x >= m[0].length || m[y][x] != 1) return 0;
        m[y][x] = 2;
        int area = 1;
        for (int[] d : DIRS) area += lake(m, y + d[0], x + d[1]);
        return area;
    }
}
