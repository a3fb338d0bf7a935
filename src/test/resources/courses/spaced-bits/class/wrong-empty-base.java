static List<String> spaced(int n) {
    List<String> out = new ArrayList<>();
    if (n == 0) return out;
    for (String s : spaced(n - 1)) {
        out.add(s + "0");
        if (!s.endsWith("1")) out.add(s + "1");
    }
    return out;
}
