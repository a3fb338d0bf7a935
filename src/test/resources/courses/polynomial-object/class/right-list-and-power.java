import java.util.ArrayList;

public class Polynomial {
    private ArrayList<Integer> list = new ArrayList<>();
    public Polynomial(int[] coeffs) {
        for (int c : coeffs) list.add(c);
    }
    public long valueAt(int x) { return sum(list.size() - 1, x); }
    private long sum(int k, int x) {
        if (k == 0) return list.get(0);
        return list.get(k) * pow(x, k) + sum(k - 1, x);
    }
    private static long pow(long x, int k) { return k == 0 ? 1 : x * pow(x, k - 1); }
}
