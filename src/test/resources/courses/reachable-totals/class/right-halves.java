import java.util.*;

class Sums {
    static Set<Integer> totals(List<Integer> s) {
        if (s.isEmpty()) return Set.of(0);
        if (s.size() == 1) return new HashSet<>(List.of(0, s.get(0)));
        Set<Integer> left = totals(s.subList(0, s.size() / 2)), right = totals(s.subList(s.size() / 2, s.size()));
        Set<Integer> out = new HashSet<>();
        for (int x : left) for (int y : right) out.add(x + y);
        return out;
    }
}
