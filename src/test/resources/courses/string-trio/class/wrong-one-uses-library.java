public class Strings {
    public static String pairStar(String str) {
        if (str.length() < 2) return str;
        return str.charAt(0) + (str.charAt(0) == str.charAt(1) ? "*" : "") + pairStar(str.substring(1));
    }
    public static String endX(String str) {
        String rest = str.replace("x", "");
        return rest + "x".repeat(str.length() - rest.length());
    }
    public static int strCount(String str, String sub) {
        if (str.isEmpty()) return 0;
        if (str.indexOf(sub) == 0) return 1 + strCount(str.substring(sub.length()), sub);
        return strCount(str.substring(1), sub);
    }
}
