import java.util.*;

class TreeNode {
    int val;
    TreeNode left, right;
    TreeNode(int val) { this.val = val; }
}

public class Levels {
    public static Map<Integer, Integer> levelSums(TreeNode root) {
        Map<Integer, Integer> m = new TreeMap<>();
        walk(root, 0, m);
        return m;
    }
    static void walk(TreeNode t, int level, Map<Integer, Integer> m) {
        if (t == null) return;
        m.merge(level, t.val, Integer::sum);
        walk(t.left, level + 1, m);
        walk(t.right, level + 1, m);
    }
}
