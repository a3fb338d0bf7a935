public class Trees {
    public static boolean isBst(TreeNode root) { return ok(root, Integer.MIN_VALUE, Integer.MAX_VALUE); }
    static boolean ok(TreeNode t, int min, int max) {
        if (t == null) return true;
        if (t.key < min || t.key > max) return false;
        return ok(t.left, min, t.key) && ok(t.right, t.key, max);
    }
}
