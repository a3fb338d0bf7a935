import java.util.*;

public class Stamps {
    public static Set<Integer> totals(List<Integer> stamps) {
        if (stamps.isEmpty()) return new HashSet<>(List.of(0));
        int first = stamps.remove(0);
        Set<Integer> rest = totals(stamps);
        Set<Integer> all = new HashSet<>(rest);
        for (int t : rest) all.add(t + first);
        return all;
    }
}
