class Grid {
    static long routes(int east, int north) { return row(east, north)[east]; }
    static long[] row(int width, int r) {
        long[] here = new long[width + 1];
        long[] below = r == 0 ? new long[width + 1] : row(width, r - 1);
        here[0] = 1;
        for (int i = 1; i <= width; i++) here[i] = here[i - 1] + below[i];
        return here;
    }
}
