import java.util.*;

public class Paths {
    private final Map<String, Long> cache = new HashMap<>();
    public long routes(int x, int y) {
        if (x == 0 || y == 0) return 1L;
        String key = x + "," + y;
        if (cache.containsKey(key)) return cache.get(key);
        long total = routes(x - 1, y) + routes(x, y - 1);
        cache.put(key, total);
        return total;
    }
}
