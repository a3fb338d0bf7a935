public class Binary {
    public static int binaryValue(String s) {
        char c = s.charAt(s.length() - 1);
        if (c != '0' && c != '1') throw new RuntimeException("illegal argument");
        if (s.length() == 1) return c - '0';
        return c - '0' + 2 * binaryValue(s.substring(0, s.length() - 1));
    }
}
