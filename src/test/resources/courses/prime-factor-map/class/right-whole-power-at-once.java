import java.util.TreeMap;

public class Homework7 {
    public static TreeMap<Integer, Integer> factors(int n) { return from(n, 2); }
    static TreeMap<Integer, Integer> from(int n, int p) {
        if (p > n) return new TreeMap<>();
        int times = 0;
        for (; n % p == 0; n /= p) times++;
        TreeMap<Integer, Integer> bigger = from(n, p + 1);
        if (times > 0) bigger.put(p, times);
        return bigger;
    }
    public static void main(String[] args) { System.out.println(factors(100)); }
}
