public class LakeFinder {
    public static int lake(int[][] grid, int r, int c) {
        return explore(grid, r, c, new boolean[grid.length][grid[0].length]);
    }
    private static int explore(int[][] grid, int r, int c, boolean[][] seen) {
        if (r < 0 || c < 0 || r >= grid.length || c >= grid[0].length || seen[r][c] || grid[r][c] == 0) return 0;
        seen[r][c] = true;
        return 1 + explore(grid, r, c + 1, seen) + explore(grid, r + 1, c, seen)
                 + explore(grid, r, c - 1, seen) + explore(grid, r - 1, c, seen);
    }
}
