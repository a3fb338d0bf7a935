public Map<Integer, Integer> levelSums(TreeNode root) {
    Map<Integer, Integer> result = new LinkedHashMap<>();
    for (int level = height(root); level >= 1; level--) {
        result.put(level, sumAt(root, level));
    }
    return result;
}

private int height(TreeNode n) {
    return n == null ? 0 : 1 + Math.max(height(n.left), height(n.right));
}

private int sumAt(TreeNode n, int level) {
    if (n == null) return 0;
    if (level == 1) return n.val;
    return sumAt(n.left, level - 1) + sumAt(n.right, level - 1);
}
