import java.util.*;

public class Generics {
    // Return the largest item of a non-empty list, going by compareTo. Do not change the list.
    // Use recursion; loops are not allowed.
    //RULE no-loops
    //CALL List.of(3, 9, 4)
    //CALL List.of("pear", "apple", "fig")
    //CALL List.of(2.5)
    //CALL HIDDEN List.of(-8, -3, -5, -1)
    //CALL HIDDEN List.of('k', 'z', 'z', 'b')
    public static <T extends Comparable<T>> T largest(List<T> items) {
        T first = items.get(0);
        if (items.size() == 1) return first;
        T other = largest(items.subList(1, items.size()));
        return first.compareTo(other) >= 0 ? first : other;
    }
}
