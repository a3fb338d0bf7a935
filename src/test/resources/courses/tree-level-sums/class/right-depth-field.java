import java.util.HashMap;
import java.util.Map;

/**
 * class TreeNode { int val; TreeNode left, right; }
 */
class Solution {
    private int depth;
    private HashMap<Integer, Integer> totals;

    public Map<Integer, Integer> levelSums(TreeNode root) {
        totals = new HashMap<>();
        depth = 0;
        if (root != null) visit(root);
        return totals;
    }

    private void visit(TreeNode node) {
        depth++;
        if (node.right != null) visit(node.right);
        totals.compute(depth, (d, old) -> old == null ? node.val : old + node.val);
        if (node.left != null) visit(node.left);
        depth--;
    }
}
