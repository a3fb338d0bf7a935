package hanoi.source.syntax;

import hanoi.source.Lexemes;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A comment that gives an exercise a case or a setting, such as {@code //CALL 4, 2} or {@code //POINTS 3}. Those that
 * CodeCheck has are written as it writes them. This is the one place that recognises them.
 *
 * @param hidden whether HIDDEN follows its first word, so that students must not see it
 * @param text the rest of the comment
 * @param expected what follows {@code =>} in a {@code //CALL}, or empty
 * @param start its index in the source
 */
public record CaseComment(Kind kind, boolean hidden, String text, String expected, int start) {
    public enum Kind {
        CALL,
        IN,
        RANGE,
        POINTS,
        TOLERANCE,
        ORDER,
        CHECK,
        RULE,
        /** The teacher's own, for a worksheet. */
        QUESTION,
        ANSWER;

        public boolean isForPaper() {
            return this == QUESTION || this == ANSWER;
        }

        /** Whether it gives cases. Most others say how those are judged. */
        public boolean givesCases() {
            return this == CALL || this == IN || this == RANGE;
        }
    }

    private static final String ARROW = "=>";
    private static final Pattern COMMENT = Pattern.compile(
            "//((?:CALL|IN|POINTS|TOLERANCE|ORDER|CHECK|RULE|ANSWER)(?!\\S)|RANGE|QUESTION(?=\\h+\\S+\\h+\\S))\\h*+(HIDDEN\\b)?(.*)");

    private static final Pattern ESCAPE = Pattern.compile("\\\\(?:u(\\p{XDigit}{4})|[btnfrs\"'\\\\]|[0-3]?[0-7]{1,2})");

    /** Empty unless the text, apart from the spaces around it, is one such comment. */
    public static Optional<CaseComment> parse(String text) {
        return parse(text.strip(), 0);
    }

    private static Optional<CaseComment> parse(String comment, int start) {
        Matcher found = COMMENT.matcher(comment);
        if (!found.matches()) {
            return Optional.empty();
        }
        Kind kind = Kind.valueOf(found.group(1));
        String rest = found.group(3);
        int arrow = kind == Kind.CALL ? Lexemes.blanked(rest).indexOf(ARROW) : -1;
        return Optional.of(new CaseComment(
                kind,
                found.group(2) != null,
                (arrow < 0 ? rest : rest.substring(0, arrow)).strip(),
                arrow < 0 ? "" : rest.substring(arrow + ARROW.length()).strip(),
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

    /** The input of an {@code //IN} line. Its escapes are those of a Java string, and any other backslash stays. */
    public String input() {
        return ESCAPE.matcher(text)
                .replaceAll(escape -> Matcher.quoteReplacement(
                        escape.group(1) == null
                                ? escape.group().translateEscapes()
                                : Character.toString(Integer.parseInt(escape.group(1), 16))));
    }

    /** As it would be typed. */
    public String written() {
        return ("//" + kind + (hidden ? " HIDDEN " : " ") + text
                        + (expected.isEmpty() ? "" : " " + ARROW + " " + expected))
                .strip();
    }
}
