import java.util.*;

public class Primes {
    public static Map<Integer, Integer> factors(int number) {
        Map<Integer, Integer> counts = new HashMap<>();
        divide(number, 2, counts);
        return counts;
    }
    private static void divide(int number, int d, Map<Integer, Integer> counts) {
        if (number == 1) return;
        if (number % d == 0) {
            counts.merge(d, 1, Integer::sum);
            divide(number / d, d, counts);
        } else {
            divide(number, d + 1, counts);
        }
    }
}
