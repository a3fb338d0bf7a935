public class Homework7 {
    public static String pairStar(String str) {
        StringBuilder sb = new StringBuilder();
        star(str, 0, sb);
        return sb.toString();
    }
    private static void star(String s, int i, StringBuilder sb) {
        if (i >= s.length()) return;
        if (i > 0 && s.charAt(i) == s.charAt(i - 1)) sb.append('*');
        sb.append(s.charAt(i));
        star(s, i + 1, sb);
    }
    public static String endX(String str) {
        return sift(str, 0, new StringBuilder(), new StringBuilder());
    }
    private static String sift(String s, int i, StringBuilder rest, StringBuilder xs) {
        if (i == s.length()) return rest.append(xs).toString();
        (s.charAt(i) == 'x' ? xs : rest).append(s.charAt(i));
        return sift(s, i + 1, rest, xs);
    }
    public static int strCount(String str, String sub) {
        return strCount(str, sub, 0);
    }
    private static int strCount(String str, String sub, int i) {
        if (i >= str.length()) return 0;
        return str.startsWith(sub, i) ? 1 + strCount(str, sub, i + sub.length()) : strCount(str, sub, i + 1);
    }
}
