boolean isBst(TreeNode t) {
    return t == null || allBelow(t.left, t.key) && allAbove(t.right, t.key) && isBst(t.left) && isBst(t.right);
}
boolean allBelow(TreeNode t, int k) {
    return t == null || t.key < k && allBelow(t.left, k) && allBelow(t.right, k);
}
boolean allAbove(TreeNode t, int k) {
    return t == null || t.key > k && allAbove(t.left, k) && allAbove(t.right, k);
}
