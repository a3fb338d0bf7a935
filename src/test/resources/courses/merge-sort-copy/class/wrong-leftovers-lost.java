static int[] sorted(int[] a) {
    if (a.length < 2) return a.clone();
    int[] l = sorted(Arrays.copyOfRange(a, 0, a.length / 2));
    int[] r = sorted(Arrays.copyOfRange(a, a.length / 2, a.length));
    int[] out = new int[a.length];
    int i = 0, j = 0, k = 0;
    while (i < l.length && j < r.length) out[k++] = l[i] <= r[j] ? l[i++] : r[j++];
    while (i < l.length) out[k++] = l[i++];
    return out;
}
