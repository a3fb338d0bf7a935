public static void accumulate(int[] data) {
    if (data.length < 2) return;
    int[] tail = Arrays.copyOfRange(data, 1, data.length);
    tail[0] += data[0];
    accumulate(tail);
    System.arraycopy(tail, 0, data, 1, tail.length);
}
