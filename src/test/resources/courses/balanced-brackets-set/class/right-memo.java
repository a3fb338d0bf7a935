package recursion;

import java.util.*;

public class Catalan {
    private static final Map<Integer, Set<String>> CACHE = new HashMap<>(Map.of(0, Set.of("")));

    public static Set<String> balanced(int n) {
        if (!CACHE.containsKey(n)) {
            Set<String> made = new HashSet<>();
            for (int k = 0; k < n; k++)
                for (String before : balanced(k))
                    for (String inside : balanced(n - k - 1)) made.add(before + '(' + inside + ')');
            CACHE.put(n, made);
        }
        return new HashSet<>(CACHE.get(n));
    }
}
