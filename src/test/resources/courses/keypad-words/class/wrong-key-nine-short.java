import java.util.*;

class Solution {
    String[] keys = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxy"};

    public List<String> letterCombinations(String digits) {
        List<String> res = new ArrayList<>();
        if (digits.length() > 0) dfs(digits, 0, "", res);
        return res;
    }
    void dfs(String d, int i, String cur, List<String> res) {
        if (i == d.length()) { res.add(cur); return; }
        for (char c : keys[d.charAt(i) - '0'].toCharArray()) dfs(d, i + 1, cur + c, res);
    }
}
