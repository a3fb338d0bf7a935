package hanoi.export.practical;

import com.github.javaparser.JavaToken;
import com.github.javaparser.ast.Node;
import hanoi.source.Lexemes;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseComment;
import hanoi.source.syntax.JavaSource;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The comments of a source that are prose: not cases such as {@code //CALL}, code that is switched off, or an editor's template. */
public final class Comments {
    private static final Pattern NOT_PROSE =
            Pattern.compile("(?s).*[;{}]|\\P{L}*|(?i:todo|to change this|click nbfs|copyright|end\\b).*");
    private static final Pattern HEADER_LINE =
            Pattern.compile("(?i)(@\\w+\\b|(name|author|date|class|roll|student|id|version|file)[ \\w.]{0,12}:).*");

    private Comments() {}

    /** What a program is for: the task above its cases, or else a comment above all its code. Empty if it does not say. */
    public static String aimOf(SourceFile source) {
        String text = source.text();
        if (CaseComment.anyIn(text, CaseComment.Kind.CALL, CaseComment.Kind.IN)
                && !CallLines.taskOf(source).isEmpty()) {
            return proseOf(CallLines.taskOf(source));
        }
        Matcher heading =
                Pattern.compile("(?:\\s++|(?:package|import)\\b[^;]*+;)*+").matcher(Lexemes.blanked(text));
        int code = heading.lookingAt() ? heading.end() : 0;
        String prose = Lexemes.commentsIn(text).stream()
                .filter(comment -> comment.end() <= code)
                .map(comment -> proseOf(comment.group()))
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(" "));
        return prose.replaceFirst("(?is).*\\b(aim|purpose|objective) *: *", "");
    }

    /** The comments on the lines just above a node, and after it on its first line. */
    static String about(Node node) {
        List<String> found = new ArrayList<>();
        JavaToken first = node.getTokenRange().orElseThrow().getBegin();
        int line = JavaSource.lineOf(node);
        for (JavaToken token = codeOrComment(first, JavaToken::getPreviousToken);
                token != null && isOnItsOwnLineAbove(token, line);
                token = codeOrComment(token, JavaToken::getPreviousToken)) {
            found.add(0, token.getText());
            line = token.getRange().orElseThrow().begin.line;
        }
        JavaToken last = first;
        for (JavaToken token = first;
                token != null && token.getRange().orElseThrow().begin.line == JavaSource.lineOf(node);
                token = codeOrComment(token, JavaToken::getNextToken)) {
            last = token;
        }
        // Of several statements on one line, the comment belongs to the first.
        JavaToken before = codeOrComment(first, JavaToken::getPreviousToken);
        if (last.getCategory().isComment()
                && (before == null || before.getRange().orElseThrow().end.line < JavaSource.lineOf(node))) {
            found.add(last.getText());
        }
        return found.stream()
                .map(Comments::proseOf)
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(" "));
    }

    private static boolean isOnItsOwnLineAbove(JavaToken token, int line) {
        JavaToken before = codeOrComment(token, JavaToken::getPreviousToken);
        return token.getCategory().isComment()
                && token.getRange().orElseThrow().end.line == line - 1
                && (before == null
                        || before.getRange().orElseThrow().end.line
                                < token.getRange().orElseThrow().begin.line);
    }

    private static @Nullable JavaToken codeOrComment(JavaToken from, Function<JavaToken, Optional<JavaToken>> step) {
        JavaToken token = step.apply(from).orElse(null);
        while (token != null && token.getCategory().isWhitespace()) {
            token = step.apply(token).orElse(null);
        }
        return token;
    }

    /** On one line, without its slashes and stars, its Javadoc tags, or the lines that name its author. */
    private static String proseOf(String comment) {
        String text = comment.replaceAll("^/[/*]++|\\*++/$", "")
                .lines()
                .map(line -> line.replaceFirst("^\\s*\\*++", "").strip())
                .takeWhile(line -> !line.matches("@(param|return|throws)\\b.*"))
                .filter(line -> !HEADER_LINE.matcher(line).matches())
                .collect(Collectors.joining(" "))
                .replaceAll("\\{@\\w+ ([^}]*)}", "$1")
                .replaceAll("\\s+", " ")
                .strip();
        return CaseComment.parse("//" + text).isPresent()
                        || NOT_PROSE.matcher(text).matches()
                ? ""
                : text;
    }
}
