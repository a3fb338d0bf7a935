class Solution {
    Integer[] free, taken;

    public int rob(int[] a) {
        free = new Integer[a.length];
        taken = new Integer[a.length];
        return choose(a, 0);
    }
    int choose(int[] a, int i) {
        if (i >= a.length) return 0;
        if (free[i] != null) return free[i];
        return free[i] = Math.max(take(a, i), choose(a, i + 1));
    }
    int take(int[] a, int i) {
        if (taken[i] == null) taken[i] = a[i] + choose(a, i + 2);
        return taken[i];
    }
}
