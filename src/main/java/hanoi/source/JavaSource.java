package hanoi.source;

import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A Java source with its comments and literals blanked out, so that plain patterns can search its code. */
public final class JavaSource {
    public static final String NAME = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";

    private static final Pattern TYPE = Pattern.compile("\\b(?:class|interface|enum|record)\\s++(" + NAME + ")");
    private static final Pattern PUBLIC_TYPE = Pattern.compile("\\bpublic\\s++(?:[a-z-]++\\s++){0,3}?" + TYPE);
    private static final Pattern BODY = Pattern.compile("\\s*+(?:throws[^{;]*+)?\\{");

    /** A comment without its marks, on one line, and where it stands. */
    record Comment(int start, int end, String text) {}

    final List<Comment> comments = new ArrayList<>();
    private final String code;
    private final int[] lineStarts;

    public JavaSource(SourceFile file) {
        String text = file.text();
        char[] kept = text.toCharArray();
        for (int at = 0; at < text.length(); ) {
            int end = endOfCommentOrLiteral(text, at);
            if (end > at && text.charAt(at) == '/') {
                comments.add(new Comment(at, end, withoutMarks(text.substring(at, end))));
            }
            for (int i = at; i < end; i++) {
                kept[i] = kept[i] == '\n' ? '\n' : text.charAt(at) == '/' ? ' ' : '"';
            }
            at = Math.max(end, at + 1);
        }
        code = new String(kept);
        lineStarts = IntStream.rangeClosed(0, code.length())
                .filter(i -> i == 0 || code.charAt(i - 1) == '\n')
                .toArray();
    }

    /** The file's name as a class could have it. */
    static String classNameFor(SourceFile file) {
        String name = file.name().replaceAll(".*[/\\\\]|\\.[^.]*$", "").replaceAll("\\W", "_");
        return name.matches("[A-Z]\\w*") ? name : "Program_" + name;
    }

    /** As long as the source, with spaces for comments and quotation marks for literals. */
    public String code() {
        return code;
    }

    public int lineOf(int offset) {
        int found = Arrays.binarySearch(lineStarts, offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    int startOfLine(int line) {
        return line > lineStarts.length ? code.length() : lineStarts[Math.max(0, line - 1)];
    }

    public Set<String> declaredTypes() {
        return TYPE.matcher(code).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }

    /** Whether it uses what Java 25 added for first programs: methods outside any class, and {@code IO}. */
    public boolean isCompact() {
        return Pattern.compile("\\bIO\\.(print|read)").matcher(code).find()
                || named("main", "\\s*+\\(")
                        .matcher(code)
                        .results()
                        .anyMatch(found ->
                                depthAt(found.start()) == 0 && declaredTypes().isEmpty());
    }

    public boolean mentions(String name) {
        return named(name, "").matcher(code).find();
    }

    Optional<String> publicType() {
        return PUBLIC_TYPE
                .matcher(code)
                .results()
                .filter(found -> depthAt(found.start()) == 0)
                .map(found -> found.group(1))
                .findFirst();
    }

    /** Where the name stands in the header of a method whose code begins on this line. */
    public OptionalInt headerOf(String method, int firstLine) {
        return named(method, "\\s*+\\(")
                .matcher(code)
                .region(0, startOfLine(firstLine + 1))
                .results()
                .filter(found -> bodyAfter(found.start()).isPresent())
                .mapToInt(MatchResult::start)
                .max();
    }

    /** The opening brace of the method whose header has its name here. */
    OptionalInt bodyAfter(int header) {
        Matcher body = BODY.matcher(code).region(closing(code.indexOf('(', header), '(', ')'), code.length());
        return body.lookingAt() ? OptionalInt.of(body.end() - 1) : OptionalInt.empty();
    }

    /** Just past the closing brace of that method. */
    public int endOfMethod(int header) {
        return closing(bodyAfter(header).orElseThrow(), '{', '}');
    }

    /** How many braces are open here. */
    int depthAt(int offset) {
        return code.chars()
                .limit(offset)
                .map(c -> c == '{' ? 1 : c == '}' ? -1 : 0)
                .sum();
    }

    static Pattern named(String name, String followedBy) {
        return Pattern.compile("(?<!\\p{javaJavaIdentifierPart})" + Pattern.quote(name)
                + "(?!\\p{javaJavaIdentifierPart})" + followedBy);
    }

    private int closing(int opening, char open, char close) {
        int depth = 0;
        for (int at = opening; at < code.length(); at++) {
            depth += code.charAt(at) == open ? 1 : code.charAt(at) == close ? -1 : 0;
            if (depth == 0) {
                return at + 1;
            }
        }
        return code.length();
    }

    /** The end of the comment or literal that starts here, or this very place if none does. */
    private static int endOfCommentOrLiteral(String text, int at) {
        char first = text.charAt(at);
        if (first == '/' && (text.startsWith("//", at) || text.startsWith("/*", at))) {
            boolean oneLine = text.charAt(at + 1) == '/';
            int end = text.indexOf(oneLine ? "\n" : "*/", at + 2);
            return end < 0 ? text.length() : oneLine ? end : end + 2;
        }
        if (first != '"' && first != '\'') {
            return at;
        }
        String quote = text.startsWith("\"\"\"", at) ? "\"\"\"" : String.valueOf(first);
        int end = at + quote.length();
        while (end < text.length()
                && !text.startsWith(quote, end)
                && (quote.length() > 1 || text.charAt(end) != '\n')) {
            end += text.charAt(end) == '\\' ? 2 : 1;
        }
        return Math.min(text.length(), end + quote.length());
    }

    private static String withoutMarks(String comment) {
        return comment.replaceAll("^/[/*]++|\\*++/$|(?m)^[ \\t]*+\\*++(?!/)", "")
                .replaceAll("\\s+", " ")
                .strip();
    }
}
