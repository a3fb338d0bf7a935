import java.util.*;

public class Biggest {
    public static <T extends Comparable<T>> T largest(List<T> items) {
        for (int i = 1; i < items.size(); i++) {
            if (items.get(i).compareTo(items.get(0)) > 0) return largest(items.subList(i, items.size()));
        }
        return items.get(0);
    }
}
