import java.util.*;

public class Factors {
    // Return a map from each prime factor of n (1 <= n <= 1000) to the number of times it divides n.
    // So 12 gives {2=2, 3=1}, and 1 gives an empty map. Any kind of Map will do. Use recursion.
    //CALL 12
    //CALL 1
    //CALL 13
    //CALL 360
    //CALL HIDDEN 238
    public static Map<Integer, Integer> factors(int n) {
        if (n == 1) return new TreeMap<>();
        int p = 2;
        while (n % p != 0) p++;
        Map<Integer, Integer> rest = factors(n / p);
        rest.put(p, rest.getOrDefault(p, 0) + 1);
        return rest;
    }
}
