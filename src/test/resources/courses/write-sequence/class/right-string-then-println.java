public class Exercise3 {
    public static void writeSequence(int count) {
        if (count <= 0) throw new IllegalArgumentException("Bad count: " + count);
        System.out.println(wrap(count % 2 == 0 ? "1 1" : "1", 2, (count + 1) / 2));
    }
    private static String wrap(String middle, int k, int top) {
        return k > top ? middle : wrap(k + " " + middle + " " + k, k + 1, top);
    }
}
