class Solution {
    private String[][] memo;
    public String common(String a, String b) {
        memo = new String[a.length()][b.length()];
        return solve(a, b, 0, 0);
    }
    private String solve(String a, String b, int i, int j) {
        if (i == a.length() || j == b.length()) return "";
        if (memo[i][j] != null) return memo[i][j];
        if (a.charAt(i) == b.charAt(j)) return memo[i][j] = a.charAt(i) + solve(a, b, i + 1, j + 1);
        String p = solve(a, b, i + 1, j), q = solve(a, b, i, j + 1);
        return memo[i][j] = p.length() > q.length() ? p : q;
    }
}
