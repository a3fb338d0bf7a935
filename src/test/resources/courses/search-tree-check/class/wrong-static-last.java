public class Trees {
    static long last = Long.MIN_VALUE;
    public static boolean isBst(TreeNode t) {
        if (t == null) return true;
        if (!isBst(t.left) || t.key <= last) return false;
        last = t.key;
        return isBst(t.right);
    }
}
