public class RunningTotals {
    public static void accumulate(int[] data) {
        int[] result = new int[data.length];
        fill(data, result, 0, 0);
        data = result;
    }
    static void fill(int[] data, int[] result, int i, int sum) {
        if (i == data.length) return;
        result[i] = sum + data[i];
        fill(data, result, i + 1, result[i]);
    }
}
