import java.util.*;

class Solution {
    private List<String> found;
    public List<String> spaced(int n) {
        found = new ArrayList<>();
        choose(new StringBuilder(), n, false);
        return found;
    }
    private void choose(StringBuilder sb, int left, boolean afterOne) {
        if (left == 0) { found.add(sb.toString()); return; }
        for (char c : new char[] {'1', '0'}) {
            if (c == '1' && afterOne) continue;
            sb.append(c);
            choose(sb, left - 1, c == '1');
            sb.setLength(sb.length() - 1);
        }
    }
}
