public static int[] sorted(int[] arr) {
    if (arr.length <= 1) return Arrays.copyOf(arr, arr.length);
    int half = (arr.length + 1) / 2;
    return merge(sorted(Arrays.copyOf(arr, half)), sorted(Arrays.copyOfRange(arr, half, arr.length)));
}

public static int[] merge(int[] x, int[] y) {
    int[] z = new int[x.length + y.length];
    int i = x.length - 1, j = y.length - 1;
    for (int k = z.length - 1; k >= 0; k--)
        z[k] = i < 0 || j >= 0 && y[j] >= x[i] ? y[j--] : x[i--];
    return z;
}
