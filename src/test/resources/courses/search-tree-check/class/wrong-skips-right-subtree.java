class Solution {
    public boolean isBst(TreeNode root) { return check(root, null, null); }
    boolean check(TreeNode t, Integer lo, Integer hi) {
        if (t == null) return true;
        if (lo != null && t.key <= lo || hi != null && t.key >= hi) return false;
        if (t.left != null) return check(t.left, lo, t.key);
        return check(t.right, t.key, hi);
    }
}
