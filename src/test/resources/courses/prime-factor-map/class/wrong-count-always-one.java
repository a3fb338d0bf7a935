static Map<Integer, Integer> factors(int n) {
    if (n == 1) return new TreeMap<>();
    int p = 2;
    while (n % p != 0) p++;
    Map<Integer, Integer> m = factors(n / p);
    m.put(p, 1);
    return m;
}
