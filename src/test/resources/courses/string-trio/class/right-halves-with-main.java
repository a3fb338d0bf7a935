public class Main {
    public static void main(String[] args) {
        System.out.println(pairStar("xxyy") + " should be x*xy*y");
        System.out.println(endX("xhixhix"));
        System.out.println(strCount("aaaa", "aa"));
    }
    public static String pairStar(String str) {
        if (str.length() < 2) return str;
        int mid = str.length() / 2;
        String left = pairStar(str.substring(0, mid)), right = pairStar(str.substring(mid));
        return str.charAt(mid - 1) == str.charAt(mid) ? left + "*" + right : left + right;
    }
    public static String endX(String str) {
        if (str.length() <= 1) return str;
        char first = str.charAt(0);
        String rest = endX(str.substring(1));
        return first == 'x' ? rest + first : first + rest;
    }
    public static int strCount(String str, String sub) {
        int found = 0;
        if (str.length() >= sub.length()) {
            int skip = 1;
            if (str.substring(0, sub.length()).equals(sub)) {
                found++;
                skip = sub.length();
            }
            found += strCount(str.substring(skip), sub);
        }
        return found;
    }
}
