package hanoi.source.syntax;

import hanoi.source.Lexemes;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A comment that gives an exercise a case, as CodeCheck writes it: {@code //CALL 4, 2}, {@code //IN 3} or
 * {@code //RANGE n 1..20}. This is the one place that recognises them.
 *
 * @param hidden whether HIDDEN follows its first word, so that students must not see it
 * @param text the rest of the comment
 * @param start its index in the source
 */
public record CaseComment(Kind kind, boolean hidden, String text, int start) {
    public enum Kind {
        CALL,
        IN,
        RANGE
    }

    private static final Pattern COMMENT = Pattern.compile("//(CALL(?!\\S)|IN(?!\\S)|RANGE)\\h*+(HIDDEN\\b)?(.*)");

    /** Empty unless the text, apart from the spaces around it, is one such comment. */
    public static Optional<CaseComment> parse(String text) {
        return parse(text.strip(), 0);
    }

    private static Optional<CaseComment> parse(String comment, int start) {
        Matcher found = COMMENT.matcher(comment);
        if (!found.matches()) {
            return Optional.empty();
        }
        return Optional.of(new CaseComment(
                Kind.valueOf(found.group(1)),
                found.group(2) != null,
                found.group(3).strip(),
                start));
    }

    /** The case comments of a source, in order. Text inside a string or another comment does not count. */
    public static List<CaseComment> allIn(String source) {
        if (!COMMENT.matcher(source).find()) {
            return List.of();
        }
        return Lexemes.commentsIn(source).stream()
                .flatMap(comment -> parse(comment.group().stripTrailing(), comment.start()).stream())
                .toList();
    }

    /** Whether a source has a comment of one of these kinds. */
    public static boolean anyIn(String source, Kind... kinds) {
        return allIn(source).stream().map(CaseComment::kind).anyMatch(List.of(kinds)::contains);
    }

    /** With no more than {@code //CALL HIDDEN} of each hidden case, even of one that is commented out. */
    public static String withHiddenCasesLeftOut(String source) {
        return source.replaceAll("(//(?:CALL|IN)\\h+HIDDEN)\\b.*", "$1");
    }

    public boolean isVisibleCall() {
        return kind == Kind.CALL && !hidden;
    }
}
