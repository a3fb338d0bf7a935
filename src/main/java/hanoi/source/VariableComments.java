package hanoi.source;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Finds the comment beside a variable's declaration. Where there is none, the purpose is empty. */
public record VariableComments(JavaSource source) {
    private static final Pattern ENDS_IN_A_TYPE = Pattern.compile("(?s).*(?:[\\p{L}\\d_>\\],]|\\.\\.\\.)");
    private static final Pattern NO_TYPE = Pattern.compile("(?s).*(?:\\b(?:return|else|case|throw|yield)|->)");

    public String ofField(String type, String name) {
        Matcher declared = Pattern.compile("\\b(?:class|interface|enum|record)\\s++" + Pattern.quote(type) + "\\b")
                .matcher(source.code());
        int from = declared.find() ? declared.start() : 0;
        int depth = from == 0 && declared.hitEnd() ? 0 : source.depthAt(from) + 1;
        return declarations(name, from, source.code().length())
                .filter(at -> source.depthAt(at) == depth && !isInBrackets(at))
                .mapToObj(this::besideOrAbove)
                .findFirst()
                .orElse("");
    }

    /** A local variable that gets its first value on this line. */
    public String ofLocal(String name, int header, int line) {
        OptionalInt last = declarations(name, header, Math.max(header, source.startOfLine(line + 1)))
                .max();
        return last.isEmpty() ? "" : besideOrAbove(last.getAsInt());
    }

    /** A comment on a line with the method's name, or with several parameters, is about something else. */
    public String ofParameter(String name, int header) {
        int body = source.bodyAfter(header).orElse(header);
        int at = declarations(name, header, body).findFirst().orElse(header);
        int line = source.lineOf(at);
        boolean hasLineToItself = source.lineOf(header) != source.lineOf(body)
                && !source.code()
                        .substring(source.startOfLine(line), source.startOfLine(line + 1))
                        .matches("(?s).*,\\s*+[^\\s].*");
        return source.comments.stream()
                .filter(comment -> comment.start() > at && source.lineOf(comment.start()) == line)
                .filter(comment -> comment.start() < body
                        || source.code().substring(body + 1, comment.start()).isBlank())
                .filter(comment -> hasLineToItself
                        || source.code().substring(at, comment.start()).strip().equals(name))
                .map(JavaSource.Comment::text)
                .findFirst()
                .orElseGet(() -> inJavadoc(name, header));
    }

    private String inJavadoc(String name, int header) {
        Pattern tag = Pattern.compile("@param " + Pattern.quote(name) + " [-:]? ?(.*?)(?= @[a-z]|$)");
        return lastBefore(header)
                .filter(comment ->
                        !source.code().substring(comment.end(), header).matches("(?s).*[;{}].*"))
                .flatMap(comment -> tag.matcher(comment.text())
                        .results()
                        .map(found -> found.group(1))
                        .findFirst())
                .orElse("");
    }

    private String besideOrAbove(int at) {
        int line = source.lineOf(at);
        return source.comments.stream()
                .filter(comment -> comment.start() > at && source.lineOf(comment.start()) == line)
                .findFirst()
                .or(() -> lastBefore(at)
                        .filter(comment -> source.lineOf(comment.end() - 1) >= line - 1
                                && source.code()
                                        .substring(source.startOfLine(source.lineOf(comment.start())), comment.start())
                                        .isBlank()))
                .map(JavaSource.Comment::text)
                .orElse("");
    }

    private Optional<JavaSource.Comment> lastBefore(int at) {
        return source.comments.stream().filter(comment -> comment.end() <= at).reduce((earlier, later) -> later);
    }

    /** The places where the name follows a type, or a comma outside any brackets. */
    private IntStream declarations(String name, int from, int to) {
        return JavaSource.named(name, "(?=\\s*+(?:[,;:)\\[]|=(?!=)))")
                .matcher(source.code())
                .region(from, to)
                .results()
                .mapToInt(MatchResult::start)
                .filter(at -> {
                    String before =
                            source.code().substring(Math.max(0, at - 200), at).strip();
                    boolean compared = before.endsWith(" >") || (before.endsWith(",") && isInBrackets(at));
                    return ENDS_IN_A_TYPE.matcher(before).matches()
                            && !NO_TYPE.matcher(before).matches()
                            && !compared;
                });
    }

    private boolean isInBrackets(int at) {
        return source.code()
                        .chars()
                        .limit(at)
                        .map(c -> c == '(' ? 1 : c == ')' ? -1 : 0)
                        .sum()
                > 0;
    }
}
