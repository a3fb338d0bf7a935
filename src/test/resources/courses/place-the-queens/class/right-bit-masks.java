public class FastQueens {
    public static int[] queens(int n) {
        return solve(n, 0, 0, 0, 0);
    }
    static int[] solve(int n, int row, int cols, int d1, int d2) {
        if (row == n) return new int[n];
        int free = ~(cols | d1 | d2) & ((1 << n) - 1);
        while (free != 0) {
            int bit = Integer.highestOneBit(free);
            free -= bit;
            int[] found = solve(n, row + 1, cols | bit, (d1 | bit) << 1, (d2 | bit) >> 1);
            if (found != null) {
                found[row] = Integer.numberOfTrailingZeros(bit);
                return found;
            }
        }
        return null;
    }
}
