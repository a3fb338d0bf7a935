import java.util.*;

public class Phone {
    static List<String> res = new ArrayList<>();
    static String[] keys = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    public static List<String> letterCombinations(String digits) {
        if (!digits.isEmpty()) dfs(digits, "");
        return res;
    }
    static void dfs(String d, String cur) {
        if (d.isEmpty()) res.add(cur);
        else for (char c : keys[d.charAt(0) - '0'].toCharArray()) dfs(d.substring(1), cur + c);
    }
}
