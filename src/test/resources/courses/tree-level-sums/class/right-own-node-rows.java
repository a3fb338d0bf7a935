package trees;

import java.util.*;

public class Rows {
    public static Map<Integer, Integer> levelSums(TreeNode root) {
        return rows(root == null ? List.of() : List.of(root), 1);
    }

    private static Map<Integer, Integer> rows(List<TreeNode> row, int depth) {
        if (row.isEmpty()) return new TreeMap<>();
        List<TreeNode> below = new ArrayList<>();
        int sum = 0;
        for (TreeNode n : row) {
            sum += n.val;
            if (n.left != null) below.add(n.left);
            if (n.right != null) below.add(n.right);
        }
        Map<Integer, Integer> map = rows(below, depth + 1);
        map.put(depth, sum);
        return map;
    }

    public static void main(String[] args) {
        TreeNode t = new TreeNode(2);
        t.left = new TreeNode(1);
        System.out.println(levelSums(t));
    }
}

class TreeNode {
    int val;
    TreeNode left, right;
    TreeNode(int val) { this.val = val; }
}
