public class Squeezer {
    public static String squeeze(String text) {
        StringBuilder out = new StringBuilder();
        copy(text, 0, out);
        return out.toString();
    }
    // does the job of a for loop, while staying recursive
    private static void copy(String text, int i, StringBuilder out) {
        if (i >= text.length()) return;
        if (i == 0 || text.charAt(i) != text.charAt(i - 1)) out.append(text.charAt(i));
        copy(text, i + 1, out);
    }
}
