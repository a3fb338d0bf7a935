import java.util.*;

class Solution {
    public Map<Integer, Integer> levelSums(TreeNode root) {
        Map<Integer, Integer> m = new HashMap<>();
        Queue<TreeNode> q = new ArrayDeque<>();
        if (root != null) q.add(root);
        for (int level = 1; !q.isEmpty(); level++) {
            for (int n = q.size(); n > 0; n--) {
                TreeNode t = q.remove();
                m.merge(level, t.val, Integer::sum);
                if (t.left != null) q.add(t.left);
                if (t.right != null) q.add(t.right);
            }
        }
        return m;
    }
}
