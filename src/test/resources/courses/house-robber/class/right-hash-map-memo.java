import java.util.HashMap;

class Solution {
    private final HashMap<Integer, Integer> cache = new HashMap<>();

    public int rob(int[] nums) {
        cache.clear();
        return rob(nums, nums.length - 1);
    }

    private int rob(int[] nums, int last) {
        if (last < 0) return 0;
        if (cache.containsKey(last)) return cache.get(last);
        int take = rob(nums, last - 2) + nums[last];
        int skip = rob(nums, last - 1);
        cache.put(last, take > skip ? take : skip);
        return cache.get(last);
    }
}
