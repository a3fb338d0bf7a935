public class Prefix {
    public static void accumulate(int[] nums) {
        totalTo(nums, nums.length - 1);
    }
    static int totalTo(int[] nums, int last) {
        if (last < 0) return 0;
        nums[last] = totalTo(nums, last - 1) + nums[last];
        return nums[last];
    }
}
