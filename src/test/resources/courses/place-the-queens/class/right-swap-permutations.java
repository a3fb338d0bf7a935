package cos126;

import java.util.Arrays;

public class Queens {
    public static int[] queens(int n) {
        int[] q = new int[n];
        Arrays.setAll(q, i -> i);
        return enumerate(q, n - 1) ? q : null;
    }
    private static boolean enumerate(int[] q, int k) {
        if (k < 0) return true;
        for (int i = 0; i <= k; i++) {
            swap(q, i, k);
            if (safe(q, k) && enumerate(q, k - 1)) return true;
            swap(q, i, k);
        }
        return false;
    }
    private static boolean safe(int[] q, int k) {
        for (int j = k + 1; j < q.length; j++) if (Math.abs(q[j] - q[k]) == j - k) return false;
        return true;
    }
    private static void swap(int[] q, int i, int j) { int t = q[i]; q[i] = q[j]; q[j] = t; }

    public static void main(String[] args) {
        System.out.println(Arrays.toString(queens(8)));
    }
}
