class Solution {
    public int rob(int[] nums) {
        return rob(nums, 0);
    }
    int rob(int[] nums, int i) {
        if (i >= nums.length) return 0;
        return Math.max(nums[i] + rob(nums, i + 2), rob(nums, i + 1));
    }
}
