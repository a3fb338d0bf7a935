public class Squeeze {
    public static String squeeze(String s) {
        if (s.isEmpty()) return s;
        int i = 1;
        while (i < s.length() && s.charAt(i) == s.charAt(0)) i++;
        return s.charAt(0) + squeeze(s.substring(i));
    }
}
