import java.util.*;

public class TreeSums {
    public static Map<Integer, Integer> levelSums(TreeNode t) {
        Map<Integer, Integer> mine = new HashMap<>();
        if (t == null) return mine;
        mine.put(1, t.val);
        levelSums(t.left).forEach((k, v) -> mine.merge(k + 1, v, Integer::sum));
        levelSums(t.right).forEach((k, v) -> mine.merge(k + 1, v, Integer::sum));
        return mine;
    }
}
