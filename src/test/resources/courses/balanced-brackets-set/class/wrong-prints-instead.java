import java.util.*;

public class Generator {
    public static Set<String> balanced(int n) {
        Set<String> out = new HashSet<>();
        make("", n, n);
        return out;
    }
    static void make(String s, int open, int close) {
        if (close == 0) System.out.println(s);
        if (open > 0) make(s + "(", open - 1, close);
        if (close > open) make(s + ")", open, close - 1);
    }
}
