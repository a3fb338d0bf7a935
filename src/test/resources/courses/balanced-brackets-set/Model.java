import java.util.*;

public class Brackets {
    // Return the set of all balanced strings made of exactly n pairs of round brackets, for n >= 0.
    // For n = 2 they are "(())" and "()()". For n = 0 the set holds just the empty string.
    //CALL 2
    //CALL 0
    //CALL 1
    //CALL HIDDEN 3
    public static Set<String> balanced(int n) {
        Set<String> all = new TreeSet<>();
        if (n == 0) all.add("");
        for (int inside = 0; inside < n; inside++)
            for (String a : balanced(inside))
                for (String b : balanced(n - 1 - inside)) all.add("(" + a + ")" + b);
        return all;
    }
}
