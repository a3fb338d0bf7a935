package hanoi.recorder.child.values;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A value's description, with marks where its strings and chars begin and end. Readers get it with Java's quotation
 * marks. Scripts, and the names of pegs, get it bare. The marks are control characters, which no description has.
 */
public final class MarkedText {
    static final char STRING = '\1';
    static final char CHAR = '\2';
    /** A backslash of the text's own, unlike the one in the escape for a new line. */
    static final char BACKSLASH = '\3';

    private static final Pattern TEXT = Pattern.compile("([" + STRING + CHAR + "])(.*?)\\1", Pattern.DOTALL);

    private MarkedText() {}

    /** Such as {@code [ab, c]}. In a list, a text keeps its quotation marks if the list would look different without them. */
    public static String bare(String marked) {
        if (marked.indexOf(STRING) < 0 && marked.indexOf(CHAR) < 0) {
            return marked;
        }
        boolean isOneText = marked.charAt(0) == STRING || marked.charAt(0) == CHAR;
        String shown = isOneText
                ? marked
                : TEXT.matcher(marked)
                        .replaceAll(text -> Matcher.quoteReplacement(
                                text.group(2).isBlank() || text.group(2).contains(",")
                                        ? quoted(text.group())
                                        : text.group()));
        return shown.replace(String.valueOf(STRING), "")
                .replace(String.valueOf(CHAR), "")
                .replace(BACKSLASH, '\\');
    }

    /** Such as {@code ["ab", 'c']}. */
    public static String quoted(String marked) {
        if (marked.indexOf(STRING) < 0 && marked.indexOf(CHAR) < 0) {
            return marked;
        }
        StringBuilder text = new StringBuilder();
        String openQuote = "";
        for (int i = 0; i < marked.length(); i++) {
            char c = marked.charAt(i);
            if (c == STRING || c == CHAR) {
                String quote = c == STRING ? "\"" : "'";
                text.append(quote);
                openQuote = openQuote.isEmpty() ? quote : "";
            } else if (c == BACKSLASH) {
                text.append("\\\\");
            } else {
                text.append(openQuote.indexOf(c) == 0 ? "\\" : "").append(c);
            }
        }
        // A text that was cut has lost its closing mark.
        return text.append(openQuote).toString();
    }
}
