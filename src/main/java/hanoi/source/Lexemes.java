package hanoi.source;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Patterns for the parts of a source in which anything may be written. */
public final class Lexemes {
    public static final String COMMENT = "//[^\\n]*+|/\\*(?s:.*?)(?:\\*/|\\z)";

    /** A text block, a string or a character, with straight quotation marks at both ends. */
    public static final String LITERAL =
            "\"\"\"(?:\\\\(?s:.)|[^\"\\\\]|\"(?!\"\"))*+\"\"\"|\"(?:\\\\.|[^\"\\\\\\n])*+\"|'(?:\\\\[^'\\n]{1,5}|\\\\'|[^'\\\\\\n])'";

    private static final Pattern EITHER = Pattern.compile("(" + COMMENT + ")|" + LITERAL);

    private Lexemes() {}

    public static List<MatchResult> commentsIn(String text) {
        return EITHER.matcher(text)
                .results()
                .filter(found -> found.group(1) != null)
                .toList();
    }

    /** The same text with spaces in place of its comments and literals. */
    public static String blanked(String text) {
        return EITHER.matcher(text).replaceAll(found -> spacesFor(found.group()));
    }

    /** The same line with spaces in place of its comments, and quotation marks in place of its literals. */
    public static String masked(String line) {
        return EITHER.matcher(line)
                .replaceAll(found -> (found.group(1) == null ? "\"" : " ")
                        .repeat(found.group().length()));
    }

    private static String spacesFor(String text) {
        char[] spaces = text.toCharArray();
        for (int i = 0; i < spaces.length; i++) {
            spaces[i] = spaces[i] == '\n' ? '\n' : ' ';
        }
        return new String(spaces);
    }
}
