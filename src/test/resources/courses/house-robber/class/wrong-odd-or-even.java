public int rob(int[] nums) {
    return Math.max(everyOther(nums, 0), everyOther(nums, 1));
}

int everyOther(int[] nums, int i) {
    return i >= nums.length ? 0 : nums[i] + everyOther(nums, i + 2);
}
