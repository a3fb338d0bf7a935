class Solution {
    List<String> ans;
    String[] map = {"abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    public List<String> letterCombinations(String digits) {
        ans = new LinkedList<>();
        if (digits == null || digits.length() == 0) return ans;
        backtrack(digits, new StringBuilder());
        return ans;
    }

    void backtrack(String digits, StringBuilder sb) {
        if (sb.length() == digits.length()) {
            ans.add(sb.toString());
            return;
        }
        String letters = map[digits.charAt(sb.length()) - '2'];
        for (int i = 0; i < letters.length(); i++) {
            backtrack(digits, sb.append(letters.charAt(i)));
            sb.setLength(sb.length() - 1);
        }
    }
}
