// TreeNode is handed out.
class TreeNode {
    int key;
    TreeNode left, right;
    TreeNode(int key) { this(key, null, null); }
    TreeNode(int key, TreeNode left, TreeNode right) { this.key = key; this.left = left; this.right = right; }
}

public class Trees {
    // Return whether the tree is a binary search tree: at every node, all the keys on its left are smaller
    // and all the keys on its right are larger. An empty tree is one.
    //CALL new TreeNode(5, new TreeNode(2), new TreeNode(8))
    //CALL new TreeNode(5, new TreeNode(7), new TreeNode(8))
    //CALL null
    //CALL new TreeNode(3, null, new TreeNode(6, new TreeNode(4), null))
    //CALL HIDDEN new TreeNode(5, new TreeNode(2, null, new TreeNode(6)), new TreeNode(8))
    public static boolean isBst(TreeNode root) {
        return within(root, Long.MIN_VALUE, Long.MAX_VALUE);
    }

    private static boolean within(TreeNode t, long lo, long hi) {
        if (t == null) return true;
        return lo < t.key && t.key < hi && within(t.left, lo, t.key) && within(t.right, t.key, hi);
    }
}
