public static <T extends Comparable<T>> T largest(List<T> items) {
    if (items.size() == 1) return items.get(0);
    T first = items.remove(0);
    T rest = largest(items);
    return first.compareTo(rest) > 0 ? first : rest;
}
