import java.util.*;

public class Parens {
    public static Set<String> balanced(int pairs) {
        Set<String> found = new LinkedHashSet<>();
        grow("", pairs, pairs, found);
        return found;
    }
    private static void grow(String s, int open, int close, Set<String> found) {
        if (close == 0) found.add(s);
        if (close > open) grow(s + ")", open, close - 1, found);
        if (open > 0) grow(s + "(", open - 1, close, found);
    }
}
