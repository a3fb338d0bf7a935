public class Section {
    public static void reverse(int[] nums, int from, int to) {
        flip(nums, from, to, (to - from + 1) / 2);
    }
    private static void flip(int[] nums, int from, int to, int pairs) {
        if (pairs <= 0) return;
        int k = pairs - 1, old = nums[from + k];
        nums[from + k] = nums[to - k];
        nums[to - k] = old;
        flip(nums, from, to, k);
    }
}
