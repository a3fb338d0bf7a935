public class ArrayTools {
    // Reverse, in place, the items of a from index lo to index hi inclusive.
    // Leave the rest of the array alone. Use recursion.
    //CALL {1, 2, 3, 4, 5}, 0, 4
    //CALL {1, 2, 3, 4}, 0, 3
    //CALL {9, 8, 7, 6, 5, 4}, 1, 3
    //CALL {7}, 0, 0
    //CALL HIDDEN {3, 1, 4, 1, 5, 9, 2}, 2, 5
    public static void reverse(int[] a, int lo, int hi) {
        if (lo >= hi) return;
        int t = a[lo];
        a[lo] = a[hi];
        a[hi] = t;
        reverse(a, lo + 1, hi - 1);
    }
}
