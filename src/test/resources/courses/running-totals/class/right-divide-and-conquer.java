import java.util.Arrays;

public class Scan {
    public static void accumulate(int[] a) { scan(a, 0, a.length); }

    private static void scan(int[] a, int lo, int hi) {
        if (hi - lo < 2) return;
        int mid = (lo + hi) >>> 1;
        scan(a, lo, mid);
        scan(a, mid, hi);
        for (int i = mid; i < hi; i++) a[i] += a[mid - 1];
    }

    public static void main(String[] args) {
        int[] test = {1, 2, 3, 4};
        accumulate(test);
        System.out.println(Arrays.toString(test));
    }
}
