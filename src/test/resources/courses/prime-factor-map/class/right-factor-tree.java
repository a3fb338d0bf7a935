import java.util.*;

class FactorTree {
    Map<Integer, Integer> factors(int n) {
        Map<Integer, Integer> m = new LinkedHashMap<>();
        for (int d = (int) Math.sqrt(n); d > 1; d--) {
            if (n % d == 0) {
                m.putAll(factors(n / d));
                factors(d).forEach((p, k) -> m.merge(p, k, Integer::sum));
                return m;
            }
        }
        if (n > 1) m.put(n, 1);
        return m;
    }
}
