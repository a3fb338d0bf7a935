import java.util.*;

public class Main {
    static Set<String> balanced(int n) {
        Set<String> all = strings(2 * n);
        all.removeIf(s -> !ok(s));
        return all;
    }
    static Set<String> strings(int length) {
        if (length == 0) return new HashSet<>(Collections.singleton(""));
        Set<String> longer = new HashSet<>();
        for (String s : strings(length - 1)) {
            longer.add(s + "(");
            longer.add(s + ")");
        }
        return longer;
    }
    static boolean ok(String s) {
        return s.isEmpty() || s.contains("()") && ok(s.replace("()", ""));
    }
    public static void main(String[] args) {
        for (int n = 0; n < 5; n++) System.out.println(n + ": " + balanced(n).size());
    }
}
