import java.util.*;

public class HouseRobber {
    static Map<Integer, Integer> memo = new HashMap<>();

    public static int rob(int[] nums) {
        return go(nums, 0);
    }
    static int go(int[] nums, int i) {
        if (i >= nums.length) return 0;
        if (!memo.containsKey(i)) memo.put(i, Math.max(nums[i] + go(nums, i + 2), go(nums, i + 1)));
        return memo.get(i);
    }
}
