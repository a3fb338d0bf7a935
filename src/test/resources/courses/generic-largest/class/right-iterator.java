static <T extends Comparable<T>> T largest(List<T> items) {
    Iterator<T> it = items.iterator();
    return best(it.next(), it);
}

static <T extends Comparable<T>> T best(T champion, Iterator<T> it) {
    if (!it.hasNext()) return champion;
    T next = it.next();
    return best(next.compareTo(champion) > 0 ? next : champion, it);
}
