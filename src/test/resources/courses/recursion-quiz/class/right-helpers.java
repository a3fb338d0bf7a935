public class QuizAnswers {
    public static int cans(int n) { return cans(n, 0); }
    private static int cans(int n, int total) { return n == 0 ? total : cans(n - 1, total + n * n); }

    public static boolean mirrored(String word) { return mirrored(word, 0, word.length() - 1); }
    private static boolean mirrored(String word, int i, int j) {
        return i >= j || word.charAt(i) == word.charAt(j) && mirrored(word, i + 1, j - 1);
    }

    public static int largest(int[] nums, int count) { return best(nums, 0, count - 1); }
    private static int best(int[] nums, int lo, int hi) {
        if (lo == hi) return nums[lo];
        int mid = (lo + hi) / 2;
        return Math.max(best(nums, lo, mid), best(nums, mid + 1, hi));
    }
}
