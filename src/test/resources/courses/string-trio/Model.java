public class StringTrio {
    // Return str with a "*" put between every two identical characters that stand side by side.
    //POINTS 3
    //CALL "hello"
    //CALL "aaab"
    //CALL ""
    public static String pairStar(String str) {
        if (str.length() < 2) return str;
        String gap = str.charAt(0) == str.charAt(1) ? "*" : "";
        return str.charAt(0) + gap + pairStar(str.substring(1));
    }

    // Return str with every lowercase 'x' moved to the end. The other characters keep their order.
    //POINTS 3
    //CALL "xxre"
    //CALL "axbxc"
    //CALL HIDDEN ""
    public static String endX(String str) {
        if (str.isEmpty()) return "";
        if (str.charAt(0) == 'x') return endX(str.substring(1)) + "x";
        return str.charAt(0) + endX(str.substring(1));
    }

    // Return how many times the non-empty string sub appears in str, without overlapping.
    //POINTS 4
    //CALL "catcowcat", "cat"
    //CALL "catcowcat", "dog"
    //CALL HIDDEN "banana", "a"
    public static int strCount(String str, String sub) {
        if (str.length() < sub.length()) return 0;
        if (str.startsWith(sub)) return 1 + strCount(str.substring(sub.length()), sub);
        return strCount(str.substring(1), sub);
    }
}
