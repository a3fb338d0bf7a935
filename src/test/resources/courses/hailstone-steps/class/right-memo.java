import java.util.HashMap;
import java.util.Map;

public class Hailstone {
    private static final Map<Long, Integer> known = new HashMap<>();
    static { known.put(1L, 0); }

    public static int hailstone(long n) {
        if (!known.containsKey(n)) {
            long next = n % 2 == 0 ? n / 2 : 3 * n + 1;
            int steps = hailstone(next) + 1;
            known.put(n, steps);
        }
        return known.get(n);
    }
}
