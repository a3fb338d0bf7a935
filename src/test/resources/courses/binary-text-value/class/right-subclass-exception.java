public class Parser {
    // NumberFormatException is a kind of IllegalArgumentException
    public static int binaryValue(String text) {
        if (text.length() == 0) throw new NumberFormatException("empty");
        int bit = "01".indexOf(text.charAt(0));
        if (bit < 0) throw new NumberFormatException(text);
        if (text.length() == 1) return bit;
        return bit * (int) Math.pow(2, text.length() - 1) + binaryValue(text.substring(1));
    }
}
