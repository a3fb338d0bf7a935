static Set<String> balanced(int n) {
    Set<String> set = new TreeSet<>();
    if (n == 0) return set;
    for (String s : balanced(n - 1))
        for (int i = 0; i <= s.length(); i++) set.add(s.substring(0, i) + "()" + s.substring(i));
    return set;
}
