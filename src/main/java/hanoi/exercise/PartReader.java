package hanoi.exercise;

import com.github.javaparser.ast.body.MethodDeclaration;
import hanoi.source.call.MethodFinder;
import hanoi.source.syntax.CallLines;
import hanoi.source.syntax.CaseCall;
import hanoi.source.syntax.CaseComment;
import hanoi.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads the comments above one method of a model solution. Each method throws a {@link UserError} for a comment that makes no sense. */
final class PartReader {
    static final Pattern RANGE = Pattern.compile("(\\w+)\\s+(-?\\d{1,18})\\s*\\.\\.\\s*(-?\\d{1,18})\\s*");
    static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE]-?\\d{1,2})?");
    private static final Pattern ANY_ORDER = Pattern.compile("(?i)\\bin\\s+any\\s+order\\b");

    private final List<ModelComment> comments;

    PartReader(List<ModelComment> comments) {
        this.comments = comments;
    }

    private List<ModelComment> all(CaseComment.Kind kind) {
        return comments.stream().filter(each -> each.is(kind)).toList();
    }

    List<ExercisePart.StatedCase> calls() {
        return all(CaseComment.Kind.CALL).stream()
                .map(each -> new ExercisePart.StatedCase(
                        CallLines.callOf(each.comment(), each.method()),
                        each.comment().hidden(),
                        each.line()))
                .toList();
    }

    List<ExercisePart.StatedCase> inputs() {
        return all(CaseComment.Kind.IN).stream()
                .map(each -> new ExercisePart.StatedCase(
                        new CaseCall("", each.comment().input()), each.comment().hidden(), each.line()))
                .toList();
    }

    List<ExercisePart.Range> ranges(List<String> parameters) {
        List<ExercisePart.Range> ranges = new ArrayList<>();
        for (ModelComment each : all(CaseComment.Kind.RANGE)) {
            Matcher found = RANGE.matcher(each.text());
            if (each.comment().hidden()
                    || !found.matches()
                    || !parameters.contains(found.group(1))
                    || Long.parseLong(found.group(2)) > Long.parseLong(found.group(3))) {
                throw each.error(
                        "should name a parameter of the method below the //CALL lines, and its least and greatest value, as in //RANGE n 1..20");
            }
            ranges.add(new ExercisePart.Range(
                    parameters.indexOf(found.group(1)),
                    Long.parseLong(found.group(2)),
                    Long.parseLong(found.group(3))));
        }
        return ranges;
    }

    /** {@code forTheFile} is the tolerance that holds if this method has none. */
    Rules rules(String task, OptionalDouble forTheFile, String checker) {
        OptionalDouble points = number(CaseComment.Kind.POINTS, "4");
        if (points.orElse(1) == 0) {
            throw all(CaseComment.Kind.POINTS).get(0).error("should give more than 0 points");
        }
        Rules.Order order = only(CaseComment.Kind.ORDER)
                .map(each -> choice(each, List.of(Rules.Order.ANY, Rules.Order.EXACT)))
                .orElse(ANY_ORDER.matcher(task).find() ? Rules.Order.ANY : Rules.Order.NOT_STATED);
        Set<Rules.Rule> extra = all(CaseComment.Kind.RULE).stream()
                .map(each -> choice(each, List.of(Rules.Rule.values())))
                .collect(Collectors.toSet());
        return new Rules(points, tolerance().isPresent() ? tolerance() : forTheFile, order, checker, extra);
    }

    OptionalDouble tolerance() {
        return number(CaseComment.Kind.TOLERANCE, "0.001");
    }

    /** The name after {@code //CHECK}, or empty. */
    String checker(MethodDeclaration marked) {
        ModelComment check = only(CaseComment.Kind.CHECK).orElse(null);
        if (check == null) {
            return "";
        }
        int arguments = marked.getParameters().size();
        List<MethodDeclaration> named = MethodFinder.ownerOf(marked).getMethodsByName(check.text());
        int takes = named.size() == 1 && named.get(0).getType().asString().equals("boolean")
                ? named.get(0).getParameters().size()
                : -1;
        if (takes != arguments + 1 && !(takes == arguments && marked.getType().isVoidType())) {
            throw check.error("should name one boolean method of the same class, which takes the arguments of "
                    + marked.getName() + " and then its result");
        }
        return check.text();
    }

    private Optional<ModelComment> only(CaseComment.Kind kind) {
        if (all(kind).size() > 1) {
            throw all(kind).get(1).error("is the second //" + kind + " for one method");
        }
        return all(kind).stream().findFirst();
    }

    private OptionalDouble number(CaseComment.Kind kind, String example) {
        ModelComment found = only(kind).orElse(null);
        if (found != null
                && (found.comment().hidden() || !NUMBER.matcher(found.text()).matches())) {
            throw found.error("should have one number, as in //" + kind + " " + example);
        }
        return found == null ? OptionalDouble.empty() : OptionalDouble.of(Double.parseDouble(found.text()));
    }

    private static <E extends Enum<E>> E choice(ModelComment comment, List<E> choices) {
        return choices.stream()
                .filter(each -> Words.of(each).equalsIgnoreCase(comment.text()))
                .findFirst()
                .orElseThrow(() -> comment.error(
                        "should say " + choices.stream().map(Words::of).collect(Collectors.joining(" or "))));
    }
}
