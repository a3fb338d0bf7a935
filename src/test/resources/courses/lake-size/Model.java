public class Lakes {
    // In the rectangular map, 1 is water and 0 is land. Return the number of cells in the lake that holds
    // (row, col); cells join up, down, left and right only. Return 0 for land or a place off the map.
    // You may change the map if you wish: only the number returned is marked.
    //CALL {{1, 1, 0}, {0, 1, 0}, {0, 0, 1}}, 0, 0
    //CALL {{1, 0}, {0, 1}}, 0, 1
    //CALL {{1, 1, 1}, {1, 0, 1}, {1, 1, 1}}, 2, 2
    //CALL {{1}}, 1, 0
    //CALL HIDDEN {{0, 1, 0, 0}, {1, 1, 1, 0}, {0, 1, 0, 1}, {0, 0, 0, 1}}, 1, 1
    public static int lake(int[][] map, int row, int col) {
        if (row < 0 || row >= map.length || col < 0 || col >= map[row].length) return 0;
        if (map[row][col] != 1) return 0;
        map[row][col] = 0;
        return 1 + lake(map, row - 1, col) + lake(map, row + 1, col)
                 + lake(map, row, col - 1) + lake(map, row, col + 1);
    }
}
