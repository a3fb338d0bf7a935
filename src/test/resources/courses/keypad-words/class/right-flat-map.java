import java.util.*;
import java.util.stream.*;

class Solution {
    static final Map<Character, String> PAD = Map.of('2', "abc", '3', "def", '4', "ghi", '5', "jkl",
            '6', "mno", '7', "pqrs", '8', "tuv", '9', "wxyz");

    public List<String> letterCombinations(String digits) {
        return digits.isEmpty() ? List.of() : words(digits).toList();
    }

    private Stream<String> words(String d) {
        if (d.isEmpty()) return Stream.of("");
        return words(d.substring(1)).flatMap(tail -> PAD.get(d.charAt(0)).chars().mapToObj(c -> (char) c + tail));
    }
}
