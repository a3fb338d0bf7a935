import java.util.*;

public class Stamps {
    private static Set<Integer> found;
    public static Set<Integer> totals(List<Integer> stamps) {
        found = new TreeSet<>();
        extend(stamps, 0, 0);
        return found;
    }
    private static void extend(List<Integer> stamps, int start, int sum) {
        found.add(sum);
        for (int i = start; i < stamps.size(); i++) extend(stamps, i + 1, sum + stamps.get(i));
    }
    public static void main(String[] args) { System.out.println(totals(List.of(1, 5))); }
}
