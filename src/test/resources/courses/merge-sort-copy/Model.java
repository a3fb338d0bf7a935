import java.util.Arrays;

public class Sorting {
    // Return an array with the items of a in ascending order, using recursive merge sort.
    // Do not change a itself. Loops are fine for merging.
    //CALL {5, 2, 8, 1}
    //CALL {3, -1, 2}
    //CALL {}
    //CALL jumbled(12)
    //CALL HIDDEN jumbled(75)
    public static int[] sorted(int[] a) {
        if (a.length < 2) return a.clone();
        int[] left = sorted(Arrays.copyOfRange(a, 0, a.length / 2));
        int[] right = sorted(Arrays.copyOfRange(a, a.length / 2, a.length));
        int[] out = new int[a.length];
        int i = 0, j = 0;
        for (int k = 0; k < out.length; k++) {
            if (j == right.length || i < left.length && left[i] <= right[j]) out[k] = left[i++];
            else out[k] = right[j++];
        }
        return out;
    }

    // Makes test data; not part of the task.
    static int[] jumbled(int n) {
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = (i * 37 + 11) % 101;
        return a;
    }
}
