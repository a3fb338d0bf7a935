package hanoi.source.mend;

import hanoi.source.Lexemes;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Finds the line numbers that come along when code is copied from a book, an exam paper or a web page. */
final class LineNumbers {
    /** Such as {@code 12}, {@code 12.} or {@code Line 12:}. A number before a sign or a comma is code. */
    private static final Pattern NUMBER =
            Pattern.compile("(?m)^[ \\t]*+((?i:line) ?)?(\\d{1,5}+)(?:[.:)|](?!\\d))?+(?![ \\t]*+[-+*/%,<>=&?)\\]])");

    private LineNumbers() {}

    /** The text without its line numbers. It is unchanged unless a number appears where Java allows none. */
    static String removedFrom(String text) {
        String code = Lexemes.blanked(text);
        List<MatchResult> rising = new ArrayList<>();
        boolean isSure = false;
        int last = -1;
        for (MatchResult found : NUMBER.matcher(code).results().toList()) {
            int number = Integer.parseInt(found.group(2));
            if (number > last) {
                last = number;
                rising.add(found);
                isSure |= found.group(1) != null || startsAStatement(code, found.start());
            }
        }
        if (!isSure || (rising.size() < 2 && code.strip().contains("\n"))) {
            return text;
        }
        StringBuilder rest = new StringBuilder();
        int from = 0;
        for (MatchResult found : rising) {
            // What looks like spaces before a number may be the end of a comment.
            int start = text.substring(found.start(), found.start(2)).matches("(?i)\\s*(line ?)?")
                    ? found.start()
                    : found.start(2);
            rest.append(text, from, start);
            from = found.end() + (text.startsWith(" ", found.end()) || text.startsWith("\t", found.end()) ? 1 : 0);
        }
        return rest.append(text, from, text.length()).toString();
    }

    private static boolean startsAStatement(String code, int offset) {
        int before = offset - 1;
        while (before >= 0 && Character.isWhitespace(code.charAt(before))) {
            before--;
        }
        return before < 0 || code.charAt(before) == ';' || code.charAt(before) == '}';
    }
}
