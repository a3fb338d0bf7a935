public class Subsequence {
    public static String common(String a, String b) {
        if (a.isEmpty() || b.isEmpty()) return "";
        if (a.charAt(0) == b.charAt(0)) return common(a.substring(1), b.substring(1)) + a.charAt(0);
        String x = common(a.substring(1), b), y = common(a, b.substring(1));
        return x.length() > y.length() ? x : y;
    }
}
