import java.util.*;

class Solution {
    static int[] street(int n) {
        int[] a = new int[n];
        for (int i = 0; i < n; i++) a[i] = (i * 37 + 11) % 50;
        return a;
    }

    // nums[i] >= 0 is the money in house i. Return the most that can be taken without taking from two
    // houses next to each other. Use recursion, and make it fast enough for a street of 100 houses.
    // Do not change the array.
    //RULE efficient
    //CALL {2, 7, 9, 3, 1}
    //CALL {5, 1, 1, 5}
    //CALL {4}
    //CALL {}
    //CALL HIDDEN street(32)
    public int rob(int[] nums) {
        int[] memo = new int[nums.length];
        Arrays.fill(memo, -1);
        return best(nums, 0, memo);
    }

    private int best(int[] nums, int i, int[] memo) {
        if (i >= nums.length) return 0;
        if (memo[i] < 0) memo[i] = Math.max(best(nums, i + 1, memo), nums[i] + best(nums, i + 2, memo));
        return memo[i];
    }
}
