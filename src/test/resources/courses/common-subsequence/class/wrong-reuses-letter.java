class Lcs {
    String common(String a, String b) {
        if (a.isEmpty() || b.isEmpty()) return "";
        if (a.charAt(0) == b.charAt(0)) return a.charAt(0) + common(a.substring(1), b);
        String x = common(a.substring(1), b), y = common(a, b.substring(1));
        return x.length() >= y.length() ? x : y;
    }
}
