import java.util.*;

public class Levels {
    public static Map<Integer, Integer> levelSums(TreeNode root) {
        Map<Integer, Integer> m = new HashMap<>();
        if (root == null) return m;
        m.put(1, root.val);
        levelSums(root.left).forEach((k, v) -> m.put(k + 1, v));
        levelSums(root.right).forEach((k, v) -> m.put(k + 1, v));
        return m;
    }
}
