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
        List<CaseComment> comments = CaseComment.allIn(source.text()).stream()
                .filter(CaseComment::isVisibleCall)
                .toList();
        List<MethodDeclaration> methods = comments.isEmpty() ? List.of() : new JavaSource(source).methods();
        TextOffsets offsets = new TextOffsets(source.text());
        List<String> calls = new ArrayList<>();
        for (CaseComment comment : comments) {
            methodBelow(offsets.lineAt(comment.start()), methods)
                    .ifPresent(method -> calls.add(callOf(comment, method).written(method.getNameAsString())));
        }
        return calls;
    }

    public static CaseCall callOf(CaseComment comment, MethodDeclaration method) {
        return CaseCall.of(
                comment.text(), method.getNameAsString(), method.getParameters().size());
    }

    /** The method that a comment on this line is for. */
    public static Optional<MethodDeclaration> methodBelow(int line, List<MethodDeclaration> methods) {
        return methods.stream()
                .filter(later -> JavaSource.lineOf(later.getName()) >= line)
                .findFirst()
                .or(() -> methods.stream().findFirst());
    }

    /** The comment just above the first {@code //CALL}, or else the file's first comment, on one line. */
    public static String taskOf(SourceFile source) {
        List<String> comments = Lexemes.commentsIn(source.text()).stream()
                .map(MatchResult::group)
                .filter(text -> CaseComment.parse(text)
                        .filter(ours -> ours.kind().isForPaper())
                        .isEmpty())
                .toList();
        int firstCall = IntStream.range(0, comments.size())
                .filter(i -> CaseComment.parse(comments.get(i))
                        .filter(comment -> comment.kind().givesCases())
                        .isPresent())
                .findFirst()
                .orElse(1);
        while (firstCall > 0
                && firstCall <= comments.size()
                && CaseComment.parse(comments.get(firstCall - 1)).isPresent()) {
            firstCall--;
        }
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
