public static void accumulate(int[] data) {
    accumulate(data, 1);
}

private static void accumulate(int[] data, int i) {
    if (i >= data.length) return;
    accumulate(data, i + 1);
    data[i] += data[i - 1];
}
