import java.util.*;

public class Factors {
    public static Map<Integer, Integer> factors(int n) {
        if (n == 1) return new TreeMap<>();
        int p = 2;
        while (n % p != 0) {
            p = p++;
        }
        Map<Integer, Integer> m = factors(n / p);
        m.merge(p, 1, Integer::sum);
        return m;
    }
}
