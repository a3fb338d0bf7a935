public class Binary {
    public static int binaryValue(String s) {
        if (s.isEmpty()) throw new IllegalArgumentException();
        char c = s.charAt(s.length() - 1);
        if (c != '0' && c != '1') throw new IllegalArgumentException();
        return c - '0' + 2 * binaryValue(s.substring(0, s.length() - 1));
    }
}
