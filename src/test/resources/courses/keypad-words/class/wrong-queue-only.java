import java.util.*;

class Solution {
    public List<String> letterCombinations(String digits) {
        String[] keys = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};
        LinkedList<String> q = new LinkedList<>();
        if (digits.isEmpty()) return q;
        q.add("");
        while (q.peek().length() < digits.length()) {
            String s = q.remove();
            for (char c : keys[digits.charAt(s.length()) - '0'].toCharArray()) q.add(s + c);
        }
        return q;
    }
}
