import java.util.*;

class TreeNode {
    int val;
    TreeNode left, right;
    TreeNode(int val) { this.val = val; }
}

public class Levels {
    static TreeNode searchTree(int... values) {
        TreeNode root = null;
        for (int v : values) root = insert(root, v);
        return root;
    }

    static TreeNode insert(TreeNode t, int v) {
        if (t == null) return new TreeNode(v);
        if (v < t.val) t.left = insert(t.left, v);
        else t.right = insert(t.right, v);
        return t;
    }

    // Return a map from each level of the tree to the sum of the values on that level. The root is on
    // level 1. An empty tree gives an empty map. Do not change the tree. TreeNode is handed out.
    //CALL searchTree(5, 3, 8, 1, 4, 9)
    //CALL searchTree(7)
    //CALL null
    //CALL HIDDEN searchTree(1, 2, 3, 4)
    //CALL HIDDEN searchTree(10, -6, 20, -9, 2, 15, 30, 12)
    public static Map<Integer, Integer> levelSums(TreeNode root) {
        Map<Integer, Integer> sums = new TreeMap<>();
        add(root, 1, sums);
        return sums;
    }

    private static void add(TreeNode t, int level, Map<Integer, Integer> sums) {
        if (t == null) return;
        sums.put(level, sums.getOrDefault(level, 0) + t.val);
        add(t.left, level + 1, sums);
        add(t.right, level + 1, sums);
    }
}
