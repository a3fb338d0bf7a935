public class LCS {
    public static String common(String s, String t) { return lcs(s, t, s.length(), t.length()); }
    private static String lcs(String s, String t, int m, int n) {
        if (m == 0 || n == 0) return "";
        if (s.charAt(m - 1) == t.charAt(n - 1)) return lcs(s, t, m - 1, n - 1) + s.charAt(m - 1);
        String up = lcs(s, t, m - 1, n), left = lcs(s, t, m, n - 1);
        return up.length() >= left.length() ? up : left;
    }
    public static void main(String[] args) { System.out.println(common("human", "chimp")); }
}
