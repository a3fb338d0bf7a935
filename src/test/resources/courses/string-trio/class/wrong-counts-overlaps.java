public class StringTrio {
    public static String pairStar(String str) {
        if (str.length() < 2) return str;
        if (str.charAt(0) == str.charAt(1)) return str.charAt(0) + "*" + pairStar(str.substring(1));
        return str.charAt(0) + pairStar(str.substring(1));
    }
    public static String endX(String str) {
        if (str.equals("")) return str;
        if (str.startsWith("x")) return endX(str.substring(1)) + "x";
        return str.charAt(0) + endX(str.substring(1));
    }
    public static int strCount(String str, String sub) {
        if (str.length() < sub.length()) return 0;
        if (str.startsWith(sub)) return 1 + strCount(str.substring(1), sub);
        return strCount(str.substring(1), sub);
    }
}
