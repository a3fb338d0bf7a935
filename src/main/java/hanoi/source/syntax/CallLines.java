package hanoi.source.syntax;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.Lexemes;
import hanoi.source.TextOffsets;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.stream.IntStream;

/**
 * The comments that give a method its calls, as CodeCheck writes them. {@code //CALL 4, 2} above {@code gcd} means
 * {@code gcd(4, 2)}. At the end of a file, they are for its first method.
 */
public final class CallLines {

    private CallLines() {}

    /** The calls in the order they are written, without the hidden ones. */
    public static List<String> in(SourceFile source) {
        List<String> calls = new ArrayList<>();
        for (CaseComment comment : CaseComment.allIn(source.text())) {
            if (comment.isVisibleCall()) {
                methodBelow(comment, source)
                        .ifPresent(method -> calls.add(method.getName() + "(" + comment.text() + ")"));
            }
        }
        return calls;
    }

    public static Optional<MethodDeclaration> methodBelow(CaseComment comment, SourceFile source) {
        List<MethodDeclaration> methods = new JavaSource(source).methods();
        int line = new TextOffsets(source.text()).lineAt(comment.start());
        return methods.stream()
                .filter(later -> JavaSource.lineOf(later.getName()) >= line)
                .findFirst()
                .or(() -> methods.stream().findFirst());
    }

    /** The comment just above the first {@code //CALL}, or else the file's first comment, on one line. */
    public static String taskOf(SourceFile source) {
        List<String> comments = Lexemes.commentsIn(source.text()).stream()
                .map(MatchResult::group)
                .toList();
        int firstCall = IntStream.range(0, comments.size())
                .filter(i -> CaseComment.parse(comments.get(i)).isPresent())
                .findFirst()
                .orElse(1);
        return firstCall == 0 || comments.isEmpty()
                ? ""
                : comments.get(firstCall - 1).replaceAll("^/[/*]++|\\*/$", "").strip();
    }

    /** The text up to its last line of code, if calls follow that. */
    public static String withoutThoseAtTheEnd(String text) {
        int end = text.indexOf('\n', Lexemes.blanked(text).stripTrailing().length());
        return end >= 0 && CaseComment.anyIn(text.substring(end), CaseComment.Kind.CALL)
                ? text.substring(0, end + 1)
                : text;
    }
}
