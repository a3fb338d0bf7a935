import java.util.*;

public class Generics {
    public static <T extends Comparable<T>> T largest(List<T> items) {
        if (items.size() == 1) return items.get(0);
        T rest = largest(items.subList(1, items.size()));
        return items.get(0) > rest ? items.get(0) : rest;
    }
}
