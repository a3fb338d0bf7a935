import java.util.*;

public class Routes {
    static Map<String, Long> memo = new HashMap<>();
    public static long routes(int e, int n) {
        if (e == 0 || n == 0) return 1;
        String key = "" + e + n;
        if (!memo.containsKey(key)) memo.put(key, routes(e - 1, n) + routes(e, n - 1));
        return memo.get(key);
    }
}
