import java.util.*;

public class Stamps {
    public static Set<Integer> totals(List<Integer> stamps) {
        Set<Integer> out = new TreeSet<>();
        out.add(0);
        for (int s : stamps) {
            List<Integer> others = new ArrayList<>(stamps);
            others.removeAll(List.of(s));
            for (int t : totals(others)) out.add(t + s);
        }
        return out;
    }
}
