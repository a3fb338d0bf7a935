public class BinToDec {
    public static int binaryValue(String s) {
        if (!s.matches("[01]+")) throw new IllegalArgumentException("Bad input: " + s);
        return value(s, 0, 0);
    }
    private static int value(String s, int i, int total) {
        return i == s.length() ? total : value(s, i + 1, total * 2 + s.charAt(i) - '0');
    }
    public static void main(String[] args) {
        try { binaryValue("7"); } catch (IllegalArgumentException e) { System.out.println("caught it"); }
    }
}
