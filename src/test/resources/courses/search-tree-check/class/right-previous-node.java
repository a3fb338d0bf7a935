class Solution {
    private TreeNode prev;
    public boolean isBst(TreeNode root) {
        prev = null;
        return visit(root);
    }
    private boolean visit(TreeNode n) {
        if (n == null) return true;
        if (!visit(n.left)) return false;
        if (prev != null && prev.key >= n.key) return false;
        prev = n;
        return visit(n.right);
    }
}
