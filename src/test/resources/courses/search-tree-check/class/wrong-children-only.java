public static boolean isBst(TreeNode t) {
    if (t == null) return true;
    if (t.left != null && t.left.key >= t.key) return false;
    if (t.right != null && t.right.key <= t.key) return false;
    return isBst(t.left) && isBst(t.right);
}
