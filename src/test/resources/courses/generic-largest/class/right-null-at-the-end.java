import java.util.*;

class Max {
    static <Key extends Comparable<Key>> Key largest(List<Key> keys) {
        if (keys.isEmpty()) throw new NoSuchElementException("empty list");
        return largest(keys, keys.size());
    }
    static <Key extends Comparable<Key>> Key largest(List<Key> keys, int n) {
        if (n == 0) return null;
        Key before = largest(keys, n - 1);
        Key last = keys.get(n - 1);
        if (before == null || last.compareTo(before) > 0) return last;
        return before;
    }
}
