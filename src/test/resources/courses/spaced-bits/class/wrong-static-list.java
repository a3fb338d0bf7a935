import java.util.*;

public class Bits {
    static List<String> all = new ArrayList<>();
    public static List<String> spaced(int n) {
        go(n, "");
        return all;
    }
    static void go(int n, String s) {
        if (n == 0) { all.add(s); return; }
        go(n - 1, s + "0");
        if (!s.endsWith("1")) go(n - 1, s + "1");
    }
}
