public class RunningTotals {
    static int sum = 0;

    public static void accumulate(int[] data) {
        helper(data, 0);
    }
    static void helper(int[] data, int i) {
        if (i == data.length) return;
        sum += data[i];
        data[i] = sum;
        helper(data, i + 1);
    }
}
