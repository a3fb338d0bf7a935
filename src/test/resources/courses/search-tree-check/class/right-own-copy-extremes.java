public class TreeLab {
    public static boolean isBst(TreeNode node) {
        if (node == null) return true;
        TreeNode big = node.left, small = node.right;
        while (big != null && big.right != null) big = big.right;
        while (small != null && small.left != null) small = small.left;
        if (big != null && big.key >= node.key) return false;
        if (small != null && small.key <= node.key) return false;
        return isBst(node.left) && isBst(node.right);
    }
    public static void main(String[] args) { System.out.println(isBst(new TreeNode(1))); }
}

class TreeNode {
    int key;
    TreeNode left, right;
    TreeNode(int key) { this(key, null, null); }
    TreeNode(int key, TreeNode left, TreeNode right) { this.key = key; this.left = left; this.right = right; }
}
