static Set<Integer> totals(List<Integer> stamps) {
    if (stamps.isEmpty()) return new HashSet<>(List.of(0));
    Set<Integer> rest = totals(stamps.subList(1, stamps.size()));
    for (int t : rest) rest.add(t + stamps.get(0));
    return rest;
}
