public class Subsequence {
    // Return a longest string whose characters appear in order (not always side by side) in both a and b.
    // If there are several, any one will do. The strings have at most 8 characters.
    //CHECK isLongestCommon
    //CALL "stone", "longest"
    //CALL "ab", "ba"
    //CALL "cat", "dog"
    //CALL "", "abc"
    //CALL HIDDEN "abcbdab", "bdcaba"
    public static String common(String a, String b) {
        if (a.isEmpty() || b.isEmpty()) return "";
        if (a.charAt(0) == b.charAt(0)) return a.charAt(0) + common(a.substring(1), b.substring(1));
        String x = common(a.substring(1), b);
        String y = common(a, b.substring(1));
        return x.length() >= y.length() ? x : y;
    }

    static boolean isLongestCommon(String a, String b, String result) {
        return result != null && result.length() == common(a, b).length() && inside(result, a) && inside(result, b);
    }

    static boolean inside(String small, String big) {
        int i = 0;
        for (char c : big.toCharArray())
            if (i < small.length() && small.charAt(i) == c) i++;
        return i == small.length();
    }
}
