public class Genes {
    static String common(String x, String y) {
        String best = "";
        for (int i = 0; i < x.length(); i++) {
            int j = y.indexOf(x.charAt(i));
            if (j < 0) continue;
            String attempt = x.charAt(i) + common(x.substring(i + 1), y.substring(j + 1));
            if (attempt.length() > best.length()) best = attempt;
        }
        return best;
    }
}
