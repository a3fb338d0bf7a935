import java.util.Arrays;

public class Sorting {
    public static int[] sorted(int[] a) {
        if (a.length < 2) return a.clone();
        sorted(Arrays.copyOfRange(a, 0, a.length / 2));
        sorted(Arrays.copyOfRange(a, a.length / 2, a.length));
        int[] out = a.clone();
        Arrays.sort(out);
        return out;
    }
}
