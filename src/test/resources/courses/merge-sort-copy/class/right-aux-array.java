public class Merge {
    public static int[] sorted(int[] input) {
        int[] a = input.clone();
        sort(a, new int[a.length], 0, a.length);
        return a;
    }
    private static void sort(int[] a, int[] aux, int lo, int hi) {
        if (hi - lo <= 1) return;
        int mid = lo + (hi - lo) / 2;
        sort(a, aux, lo, mid);
        sort(a, aux, mid, hi);
        int i = lo, j = mid, k = lo;
        while (i < mid && j < hi) aux[k++] = a[j] < a[i] ? a[j++] : a[i++];
        while (i < mid) aux[k++] = a[i++];
        while (j < hi) aux[k++] = a[j++];
        System.arraycopy(aux, lo, a, lo, hi - lo);
    }
}
