import java.util.*;

public class Factors {
    public static Map<Integer, Integer> factors(int n) {
        if (n == 1) return new HashMap<>();
        int p = n;
        if (n % 2 == 0) p = 2;
        else if (n % 3 == 0) p = 3;
        else for (int d = 5; d * d < n; d += 2) if (n % d == 0) { p = d; break; }
        Map<Integer, Integer> m = factors(n / p);
        m.merge(p, 1, Integer::sum);
        return m;
    }
}
