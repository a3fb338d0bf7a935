import java.util.Arrays;

public class Sorting {
    public static int[] sorted(int[] a) {
        if (a.length < 2) return a;
        int[] l = sorted(Arrays.copyOfRange(a, 0, a.length / 2));
        int[] r = sorted(Arrays.copyOfRange(a, a.length / 2, a.length));
        int i = 0, j = 0;
        for (int k = 0; k < a.length; k++)
            a[k] = j == r.length || i < l.length && l[i] <= r[j] ? l[i++] : r[j++];
        return a;
    }
}
