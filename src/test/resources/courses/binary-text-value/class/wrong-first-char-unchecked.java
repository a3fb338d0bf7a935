public class Binary {
    public static int binaryValue(String s) {
        if (s.isEmpty()) throw new IllegalArgumentException();
        if (s.length() == 1) return s.charAt(0) - '0';
        int d = s.charAt(s.length() - 1) - '0';
        if (d != 0 && d != 1) throw new IllegalArgumentException();
        return 2 * binaryValue(s.substring(0, s.length() - 1)) + d;
    }
}
