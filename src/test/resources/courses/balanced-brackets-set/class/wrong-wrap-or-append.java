import java.util.*;

public class Brackets {
    public static Set<String> balanced(int n) {
        Set<String> set = new HashSet<>();
        if (n == 0) {
            set.add("");
            return set;
        }
        for (String s : balanced(n - 1)) {
            set.add("(" + s + ")");
            set.add("()" + s);
            set.add(s + "()");
        }
        return set;
    }
}
