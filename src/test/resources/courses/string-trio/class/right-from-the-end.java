package strings;

public class Backwards {
    static int strCount(String text, String word) {
        if (text.isEmpty()) return 0;
        if (text.endsWith(word)) return strCount(text.substring(0, text.length() - word.length()), word) + 1;
        return strCount(chop(text), word);
    }
    static String endX(String text) {
        int last = text.lastIndexOf("x");
        if (last < 0) return text;
        return endX(text.substring(0, last) + text.substring(last + 1)) + "x";
    }
    static String pairStar(String text) {
        int n = text.length();
        if (n < 2) return text;
        return pairStar(chop(text)) + (text.charAt(n - 1) == text.charAt(n - 2) ? "*" : "") + text.charAt(n - 1);
    }
    static String chop(String text) { return text.substring(0, text.length() - 1); }
}
