public static String common(String a, String b) {
    if (a.isEmpty()) return "";
    int at = b.indexOf(a.charAt(0));
    if (at < 0) return common(a.substring(1), b);
    return a.charAt(0) + common(a.substring(1), b.substring(at + 1));
}
