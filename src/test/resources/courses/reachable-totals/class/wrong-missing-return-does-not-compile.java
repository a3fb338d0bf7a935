import java.util.*;

public class Stamps {
    public static Set<Integer> totals(List<Integer> stamps) {
        Set<Integer> out = new HashSet<>();
        if (stamps.isEmpty()) {
            out.add(0);
            return out;
        } else {
            for (int t : totals(stamps.subList(1, stamps.size()))) {
                out.add(t);
                out.add(t + stamps.get(0));
            }
        }
    }
}
