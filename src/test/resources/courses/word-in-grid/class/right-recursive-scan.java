public boolean exist(char[][] g, String w) {
    return startAt(g, w, 0, 0);
}

private boolean startAt(char[][] g, String w, int r, int c) {
    if (r == g.length) return false;
    if (c == g[r].length) return startAt(g, w, r + 1, 0);
    return trace(g, w, r, c, "") || startAt(g, w, r, c + 1);
}

private boolean trace(char[][] g, String w, int r, int c, String path) {
    if (w.isEmpty()) return true;
    String here = "(" + r + "," + c + ")";
    if (r < 0 || r >= g.length || c < 0 || c >= g[r].length || path.contains(here) || g[r][c] != w.charAt(0)) return false;
    String rest = w.substring(1);
    path += here;
    return trace(g, rest, r - 1, c, path) || trace(g, rest, r, c - 1, path)
        || trace(g, rest, r + 1, c, path) || trace(g, rest, r, c + 1, path);
}
