import java.util.*;

public class Postage {
    public static Set<Integer> totals(List<Integer> values) {
        Set<Integer> seen = new HashSet<>();
        explore(values, 0, 0, seen);
        return seen;
    }
    private static void explore(List<Integer> values, int index, int sum, Set<Integer> seen) {
        if (index == values.size()) {
            seen.add(sum);
        } else {
            explore(values, index + 1, sum + values.get(index), seen);
            explore(values, index + 1, sum, seen);
        }
    }
}
