import java.util.*;

public class BstCheck {
    public static boolean isBst(TreeNode root) {
        List<Integer> keys = new ArrayList<>();
        inorder(root, keys);
        for (int i = 1; i < keys.size(); i++)
            if (keys.get(i - 1) >= keys.get(i)) return false;
        return true;
    }
    static void inorder(TreeNode n, List<Integer> keys) {
        if (n == null) return;
        inorder(n.left, keys);
        keys.add(n.key);
        inorder(n.right, keys);
    }
}
