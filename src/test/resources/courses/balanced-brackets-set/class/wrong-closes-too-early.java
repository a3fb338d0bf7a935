import java.util.*;

public class Brackets {
    public static Set<String> balanced(int n) {
        Set<String> out = new HashSet<>();
        make("", 0, 0, n, out);
        return out;
    }
    static void make(String s, int open, int close, int n, Set<String> out) {
        if (s.length() == 2 * n) out.add(s);
        if (open < n) make(s + "(", open + 1, close, n, out);
        if (close < n) make(s + ")", open, close + 1, n, out);
    }
}
