package week9;

import java.util.*;

public class ListTools {
    public <T extends Comparable<T>> T largest(List<T> xs) {
        if (xs.size() == 1) return xs.get(0);
        List<T> copy = new ArrayList<>(xs);
        copy.remove(copy.get(0).compareTo(copy.get(1)) < 0 ? 0 : 1);
        return largest(copy);
    }

    public static void main(String[] args) {
        System.out.println(new ListTools().largest(Arrays.asList(1, 5, 2)));
    }
}
