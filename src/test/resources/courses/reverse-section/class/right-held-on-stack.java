class Arrays1 {
    void reverse(int[] a, int lo, int hi) { place(a, lo, hi, lo + hi); }
    void place(int[] a, int i, int hi, int sum) {
        if (i > hi) return;
        int mine = a[i];
        place(a, i + 1, hi, sum);
        a[sum - i] = mine;
    }
}
