public Set<Integer> totals(List<Integer> list) {
    if (list.size() == 0) return new LinkedHashSet<>(Arrays.asList(0));
    int chosen = list.remove(list.size() - 1);
    Set<Integer> without = totals(list);
    list.add(chosen);
    Set<Integer> all = new LinkedHashSet<>();
    for (int t : without) all.add(t + chosen);
    all.addAll(without);
    return all;
}
