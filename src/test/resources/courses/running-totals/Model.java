public class RunningTotals {
    // Change the array so that each element becomes the sum of itself and all the elements before it.
    // For example {3, 1, 4} becomes {3, 4, 8}. The array may be empty. You may write a helper method.
    //CALL {3, 1, 4}
    //CALL {5}
    //CALL {}
    //CALL HIDDEN {2, -2, 7, 0, -10, 6}
    public static void accumulate(int[] data) {
        accumulate(data, 1);
    }

    private static void accumulate(int[] data, int i) {
        if (i < data.length) {
            data[i] += data[i - 1];
            accumulate(data, i + 1);
        }
    }
}
