import java.util.List;

public class Tournament {
    public static <E extends Comparable<? super E>> E largest(List<E> list) {
        return winner(list, 0, list.size() - 1);
    }
    private static <E extends Comparable<? super E>> E winner(List<E> list, int lo, int hi) {
        if (lo == hi) return list.get(lo);
        int mid = (lo + hi) / 2;
        E a = winner(list, lo, mid), b = winner(list, mid + 1, hi);
        return a.compareTo(b) < 0 ? b : a;
    }
}
