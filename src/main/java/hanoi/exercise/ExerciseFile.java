package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import com.github.javaparser.ast.stmt.BlockStmt;
import hanoi.source.Lexemes;
import hanoi.source.TextOffsets;
import hanoi.source.call.ListArguments;
import hanoi.source.call.SampleCall;
import hanoi.source.call.Signature;
import hanoi.source.call.TypedCall;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.JavaSource;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A model solution, with its task and its cases in comments. The comments are CodeCheck's, and its others are ignored.
 *
 * @param method the one below the first {@code //CALL}; empty if there are only {@code //IN} lines
 */
public record ExerciseFile(
        String task, Optional<Signature> method, List<Line> calls, List<Line> inputs, List<Range> ranges) {
    public static final String PLACE_TO_WRITE = "// Write it here.";

    private static final Pattern CASE = Pattern.compile("//(CALL|IN)(?!\\S)\\s*+(HIDDEN\\b)?(.*)");
    private static final Pattern RANGE =
            Pattern.compile("//RANGE\\s+(\\w+)\\s+(-?\\d{1,18})\\s*\\.\\.\\s*(-?\\d{1,18})\\s*");

    /** The arguments of a call, or a program's input. */
    public record Line(String text, boolean hidden) {}

    /** Values for the parameter at this index, both ends included. */
    public record Range(int parameter, long first, long last) {}

    /** The source must compile. Throws a {@link UserError} for a comment that makes no sense. */
    public static ExerciseFile of(SourceFile source) {
        Optional<Signature> method = markedMethod(source).map(Signature::of);
        List<Line> calls = new ArrayList<>();
        List<Line> inputs = new ArrayList<>();
        List<Range> ranges = new ArrayList<>();
        Set<MethodDeclaration> called = new HashSet<>();
        for (MatchResult comment : Lexemes.commentsIn(source.text())) {
            Matcher found = CASE.matcher(comment.group());
            if (found.matches() && found.group(1).equals("CALL")) {
                calls.add(new Line(found.group(3).strip(), found.group(2) != null));
                CallLines.methodBelow(comment, source).ifPresent(called::add);
            } else if (found.matches()) {
                inputs.add(new Line(found.group(3).strip().replace("\\n", "\n"), found.group(2) != null));
            } else if (comment.group().startsWith("//RANGE")) {
                ranges.add(rangeOf(
                        comment.group(), method.map(Signature::parameterNames).orElse(List.of())));
            }
        }
        if (called.size() > 1) {
            throw new UserError("Its //CALL lines are above more than one method. An exercise marks one method.");
        }
        return new ExerciseFile(CallLines.taskOf(source), method, calls, inputs, ranges);
    }

    private static Optional<MethodDeclaration> markedMethod(SourceFile source) {
        return Lexemes.commentsIn(source.text()).stream()
                .filter(comment -> comment.group().matches("//CALL(\\s.*)?"))
                .findFirst()
                .flatMap(comment -> CallLines.methodBelow(comment, source));
    }

    private static Range rangeOf(String comment, List<String> parameters) {
        Matcher found = RANGE.matcher(comment);
        if (!found.matches()
                || !parameters.contains(found.group(1))
                || Long.parseLong(found.group(2)) > Long.parseLong(found.group(3))) {
            throw new UserError(
                    "\"" + comment.strip()
                            + "\" should name a parameter of the method below the //CALL lines, and its least and greatest value, as in //RANGE n 1..20.");
        }
        return new Range(
                parameters.indexOf(found.group(1)), Long.parseLong(found.group(2)), Long.parseLong(found.group(3)));
    }

    /** The same arguments, with another in the place of one. */
    public static String withArgument(String arguments, int index, String value) {
        MethodCallExpr call = TypedCall.parse("f(" + arguments + ")").asMethodCallExpr();
        return IntStream.range(0, call.getArguments().size())
                .mapToObj(i -> i == index ? value : ListArguments.unmarked(call.getArgument(i)))
                .collect(Collectors.joining(", "));
    }

    /** The source for a student to start from: without the marked method's body, and without hidden cases. */
    public static String withoutSolution(SourceFile source) {
        MethodDeclaration method = markedMethod(source)
                .or(() -> new JavaSource(source)
                        .methods().stream().filter(SampleCall::callsItself).findFirst())
                .or(() -> new JavaSource(source).methods().stream().findFirst())
                .orElseThrow();
        TextOffsets offsets = new TextOffsets(source.text());
        BlockStmt body = method.getBody().orElseThrow();
        String indent = " ".repeat(method.getBegin().orElseThrow().column - 1);
        String type = method.getType().asString();
        String value = type.equals("boolean")
                ? "false"
                : type.equals("String") ? "\"\"" : method.getType().isPrimitiveType() ? "0" : "null";
        String empty = "{\n" + indent + "    " + (type.equals("void") ? "" : "return " + value + "; ") + PLACE_TO_WRITE
                + "\n" + indent + "}";
        return new StringBuilder(source.text())
                .replace(
                        offsets.of(body.getBegin().orElseThrow()),
                        offsets.of(body.getEnd().orElseThrow()) + 1,
                        empty)
                .toString()
                .replaceAll("(?m)^\\h*//(CALL|IN)\\h+HIDDEN\\b.*\\n", "");
    }
}
