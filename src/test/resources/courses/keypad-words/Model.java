import java.util.*;

class Solution {
    private static final String[] KEYS = {"", "", "abc", "def", "ghi", "jkl", "mno", "pqrs", "tuv", "wxyz"};

    // Given a string of the digits 2 to 9, return all the lowercase letter strings that it could stand for
    // on a phone keypad, in any order. For the empty string return an empty list.
    //CALL "23"
    //CALL "7"
    //CALL ""
    //CALL HIDDEN "426"
    public List<String> letterCombinations(String digits) {
        List<String> result = new ArrayList<>();
        if (!digits.isEmpty()) extend(digits, "", result);
        return result;
    }

    private void extend(String digits, String prefix, List<String> result) {
        if (digits.isEmpty()) {
            result.add(prefix);
            return;
        }
        for (char c : KEYS[digits.charAt(0) - '0'].toCharArray()) extend(digits.substring(1), prefix + c, result);
    }
}
