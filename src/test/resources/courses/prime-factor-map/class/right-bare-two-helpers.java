static Map<Integer, Integer> factors(int n) {
    if (n < 2) return new HashMap<>();
    int p = smallest(n, 2);
    Map<Integer, Integer> map = factors(n / p);
    map.put(p, map.containsKey(p) ? map.get(p) + 1 : 1);
    return map;
}

static int smallest(int n, int d) {
    if (d * d > n) return n;
    return n % d == 0 ? d : smallest(n, d + 1);
}
