class Q3 {
    static String squeeze(String s) {
        if (s.length() < 2) return s;
        String left = squeeze(s.substring(0, s.length() / 2));
        String right = squeeze(s.substring(s.length() / 2));
        if (left.charAt(left.length() - 1) == right.charAt(0)) return left + right.substring(1);
        return left + right;
    }
}
