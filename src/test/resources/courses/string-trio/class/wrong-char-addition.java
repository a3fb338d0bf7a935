public class Trio {
    static String pairStar(String str) {
        if (str.length() < 2) return str;
        if (str.charAt(0) == str.charAt(1)) return str.charAt(0) + '*' + pairStar(str.substring(1));
        return str.charAt(0) + pairStar(str.substring(1));
    }
    static String endX(String str) {
        if (str.isEmpty()) return "";
        return str.charAt(0) == 'x' ? endX(str.substring(1)) + "x" : str.charAt(0) + endX(str.substring(1));
    }
    static int strCount(String str, String sub) {
        if (!str.contains(sub)) return 0;
        return 1 + strCount(str.substring(str.indexOf(sub) + sub.length()), sub);
    }
}
