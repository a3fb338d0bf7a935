public class Totals {
    public static void accumulate(int[] data) {
        // helper(data, 0);  kept crashing
        for (int i = 1; i < data.length; i++) data[i] += data[i - 1];
    }
    private static void helper(int[] data, int i) {
        if (i == data.length) return;
        data[i] += data[i - 1];
        helper(data, i + 1);
    }
}
