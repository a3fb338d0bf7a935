import java.util.*;

class Solution {
    public int rob(int[] nums) {
        return go(nums, 0, new HashMap<>());
    }
    int go(int[] nums, int i, Map<Integer, Integer> memo) {
        if (i >= nums.length) return 0;
        if (memo.containsKey(i)) memo.get(i);
        int best = Math.max(nums[i] + go(nums, i + 2, memo), go(nums, i + 1, memo));
        memo.put(i, best);
        return best;
    }
}
