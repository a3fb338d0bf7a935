static Map<Integer, Integer> levelSums(TreeNode root) {
    Map<Integer, Integer> m = new TreeMap<>();
    if (root != null) walk(root, 1, m);
    return m;
}

static void walk(TreeNode t, int level, Map<Integer, Integer> m) {
    m.merge(level, t.val, Integer::sum);
    while (t.left != null || t.right != null) {
        if (t.left != null) {
            walk(t.left, level + 1, m);
            t.left = null; // done with this side
        } else {
            walk(t.right, level + 1, m);
            t.right = null;
        }
    }
}
