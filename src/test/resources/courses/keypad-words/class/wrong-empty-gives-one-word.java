import java.util.*;

class Solution {
    String[] keys = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    public List<String> letterCombinations(String digits) {
        if (digits.isEmpty()) return List.of("");
        List<String> res = new ArrayList<>();
        for (char c : keys[digits.charAt(0) - '0'].toCharArray())
            for (String rest : letterCombinations(digits.substring(1))) res.add(c + rest);
        return res;
    }
}
