public HashSet<String> balanced(int n) {
    HashSet<String> set = new HashSet<String>();
    if (n == 0) {
        set.add("");
        return set;
    }
    for (String s : balanced(n - 1))
        for (int i = 0; i <= s.length(); i++)
            set.add(new StringBuilder(s).insert(i, "()").toString());
    return set;
}
