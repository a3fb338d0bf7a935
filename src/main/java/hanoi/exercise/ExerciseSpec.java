package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.expr.MethodCallExpr;
import hanoi.source.call.ListArguments;
import hanoi.source.call.Signature;
import hanoi.source.call.TypedCall;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseComment;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A model solution, with its task and its cases in comments. They use CodeCheck's syntax. Other CodeCheck comments are ignored.
 *
 * @param method the one below the first {@code //CALL}; empty if there are only {@code //IN} lines
 */
public record ExerciseSpec(
        String task, Optional<Signature> method, List<Line> calls, List<Line> inputs, List<Range> ranges) {

    private static final Pattern RANGE = Pattern.compile("(\\w+)\\s+(-?\\d{1,18})\\s*\\.\\.\\s*(-?\\d{1,18})\\s*");

    /** The arguments of a call, or a program's input. */
    public record Line(String text, boolean hidden) {}

    /** Values for the parameter at this index, both ends included. */
    public record Range(int parameter, long first, long last) {}

    /** The source must compile. Throws a {@link UserError} for a comment that makes no sense. */
    public static ExerciseSpec of(SourceFile source) {
        Optional<Signature> method = markedMethod(source).map(Signature::of);
        List<Line> calls = new ArrayList<>();
        List<Line> inputs = new ArrayList<>();
        List<Range> ranges = new ArrayList<>();
        Set<MethodDeclaration> called = new HashSet<>();
        for (CaseComment comment : CaseComment.allIn(source.text())) {
            switch (comment.kind()) {
                case CALL -> {
                    calls.add(new Line(comment.text(), comment.hidden()));
                    CallLines.methodBelow(comment, source).ifPresent(called::add);
                }
                case IN -> inputs.add(new Line(comment.text().replace("\\n", "\n"), comment.hidden()));
                case RANGE ->
                    ranges.add(rangeOf(
                            comment, method.map(Signature::parameterNames).orElse(List.of())));
            }
        }
        if (called.size() > 1) {
            throw new UserError("Its //CALL lines are above more than one method. An exercise marks one method.");
        }
        return new ExerciseSpec(CallLines.taskOf(source), method, calls, inputs, ranges);
    }

    static Optional<MethodDeclaration> markedMethod(SourceFile source) {
        return CaseComment.allIn(source.text()).stream()
                .filter(comment -> comment.kind() == CaseComment.Kind.CALL)
                .findFirst()
                .flatMap(comment -> CallLines.methodBelow(comment, source));
    }

    private static Range rangeOf(CaseComment comment, List<String> parameters) {
        Matcher found = RANGE.matcher(comment.text());
        if (comment.hidden()
                || !found.matches()
                || !parameters.contains(found.group(1))
                || Long.parseLong(found.group(2)) > Long.parseLong(found.group(3))) {
            throw new UserError(
                    "\"" + ("//RANGE " + (comment.hidden() ? "HIDDEN " : "") + comment.text()).strip()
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
}
