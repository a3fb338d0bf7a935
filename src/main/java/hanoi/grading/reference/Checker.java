package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import hanoi.drawing.PictureComparison;
import hanoi.drawing.PictureComparison.Likeness;
import hanoi.exercise.ExercisePart;
import hanoi.exercise.Rules;
import hanoi.grading.Leeway;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.source.Lexemes;
import hanoi.source.call.Signature;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseRun;
import hanoi.text.UserError;
import hanoi.text.Words;
import hanoi.trace.Contents;
import hanoi.trace.Value;
import hanoi.values.Quoting;
import hanoi.values.ValueComparer;
import hanoi.values.ValueText;
import hanoi.values.ValueTree;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Decides from a model's stated cases what is compared, and compares a run of a case with the model's. */
final class Checker {
    /** Without a stated tolerance, a double that is this near to the model's is for the teacher to judge. */
    static final ValueComparer ROUGHLY = ValueComparer.USUAL.within(0.01, 0.01);

    private static final Pattern OBJECT = Pattern.compile("[A-Z]\\w*\\(");

    private final Rules rules;
    private final boolean isTyped;
    private final List<String> parameters;
    private final OwnWords modelsWords;
    private final List<CaseOutcome.Returned> modelRuns;

    /** The names of the values that are compared. What the model changes in any case is compared in all. */
    private final Set<String> compared = new LinkedHashSet<>();

    private final boolean comparesOutput;
    private final boolean comparesDrawing;
    private final boolean checksNewArguments;
    private final Rules.Order order;
    private final ValueComparer comparer;
    private final OutputChecker output;

    /** Throws a {@link UserError} if there is nothing to compare. */
    Checker(ExercisePart part, List<Case> stated, OwnWords modelsWords) {
        this.modelsWords = modelsWords;
        rules = part.rules();
        // Expected values have no stated cases of a model behind them.
        isTyped = part.cases().isEmpty();
        parameters = part.method().map(Signature::parameterNames).orElse(List.of());
        modelRuns = stated.stream()
                .flatMap(each -> each.model().returned().stream())
                .toList();
        if (!seesAnythingIn(part, stated)) {
            throw new UserError(
                    "The cases of " + part.name()
                            + " return nothing, change nothing, print nothing and draw nothing, so there is nothing to compare.");
        }
        if (part.method().filter(method -> !method.isVoid()).isPresent()) {
            compared.add(CaseReply.RESULT);
        }
        modelRuns.forEach(
                run -> run.before().keySet().stream().filter(run::hasChanged).forEach(compared::add));
        comparesDrawing = modelRuns.stream().anyMatch(run -> run.drawn().figures() > 0);
        comparesOutput = (part.method().isEmpty() && !comparesDrawing)
                || modelRuns.stream().anyMatch(run -> !run.output().isEmpty());
        boolean fitsOld = modelRuns.stream().allMatch(run -> run.checked().withOldArguments());
        checksNewArguments = !fitsOld
                || (!returnsValue()
                        && modelRuns.stream().allMatch(run -> run.checked().withNewArguments()));
        order = rules.order() == Rules.Order.NOT_STATED && onlyRearranges() ? Rules.Order.EXACT : rules.order();
        comparer = ValueComparer.USUAL.within(
                rules.tolerance().orElse(ValueComparer.USUAL.tolerance()), ValueComparer.USUAL.share());
        output = new OutputChecker(
                order, comparer, rules.tolerance().isPresent(), part.method().isEmpty());
    }

    /** Whether the model returns, prints, draws or changes anything. */
    static boolean seesAnythingIn(ExercisePart part, List<Case> stated) {
        return part.method().filter(Signature::isVoid).isEmpty()
                || stated.stream()
                        .flatMap(each -> each.model().returned().stream())
                        .anyMatch(run -> !run.output().isEmpty()
                                || run.drawn().figures() > 0
                                || run.before().keySet().stream().anyMatch(run::hasChanged));
    }

    /** Sorting or reversing gives the items that it was given, so their order is the whole task. */
    private boolean onlyRearranges() {
        ValueComparer anyOrder = ValueComparer.USUAL.unordered(1);
        return returnsValue()
                && modelRuns.stream()
                        .allMatch(run -> run.before().values().stream()
                                .anyMatch(given -> anyOrder.compare(
                                                given,
                                                requireNonNull(run.after().get(CaseReply.RESULT)))
                                        == ValueComparer.Match.SAME));
    }

    private boolean returnsValue() {
        return compared.contains(CaseReply.RESULT);
    }

    private static boolean isArgument(String name) {
        return Character.isDigit(name.charAt(0));
    }

    boolean comparesDrawing() {
        return comparesDrawing;
    }

    OwnWords modelsWords() {
        return modelsWords;
    }

    /** The fields that are compared. */
    List<String> fields() {
        return compared.stream()
                .filter(name -> !isArgument(name) && !name.equals(CaseReply.RESULT))
                .toList();
    }

    /** Whether a call's result is wrong whenever it is not the model's, so that a hint may say so. */
    boolean hasOneRightResult() {
        return returnsValue()
                && rules.checker().isEmpty()
                && rules.order() != Rules.Order.ANY
                && rules.tolerance().isEmpty();
    }

    /** False if the model's own result is too large, or fails the teacher's method. */
    boolean acceptsTheModelIn(Case each) {
        return each.model()
                .returned()
                .map(run -> run.isWhole() && (rules.checker().isEmpty() || isAccepted(run)))
                .orElse(true);
    }

    private boolean isAccepted(CaseOutcome.Returned run) {
        return checksNewArguments
                ? run.checked().withNewArguments()
                : run.checked().withOldArguments();
    }

    String expectedText(Case each) {
        return textOf(each.model());
    }

    /** The text of the first thing that is compared, or of how the run broke off. */
    String textOf(CaseRun run) {
        if (run.outcome() instanceof CaseOutcome.Threw threw) {
            return threw.types().get(0);
        }
        CaseOutcome.Returned returned = run.returned().orElse(null);
        if (returned == null) {
            return Words.of(run.breakOff().orElseThrow().status());
        }
        if (!returnsValue() && comparesOutput) {
            return returned.output();
        }
        if (compared.isEmpty()) {
            return Difference.pictureOf(returned.drawn());
        }
        return textOf(returned.after().get(compared.iterator().next()));
    }

    /** What a case should give, as a student's {@code //CALL} line has it after its arrow. */
    String asExpectation(Case each) {
        String text = expectedText(each);
        if (each.model().returned().isEmpty()) {
            return "throws " + text;
        }
        if (!returnsValue() && comparesOutput) {
            return ValueText.quoted(text);
        }
        if (compared.isEmpty()) {
            return text;
        }
        String name = compared.iterator().next();
        String code = Lexemes.blanked(text);
        StringBuilder java = new StringBuilder(fields().contains(name) ? name + " = " : "");
        for (int i = 0; i < text.length(); i++) {
            boolean startsAnObject = (i == 0 || !Character.isJavaIdentifierPart(code.charAt(i - 1)))
                    && OBJECT.matcher(code).region(i, code.length()).lookingAt();
            int bracket = "[]".indexOf(code.charAt(i));
            java.append(startsAnObject ? "new " : "").append(bracket < 0 ? text.charAt(i) : "{}".charAt(bracket));
        }
        return java.toString();
    }

    private static String textOf(@Nullable ValueTree value) {
        return value == null ? "nothing" : value.text(Quoting.JAVA);
    }

    /** The name of an argument that a run changes, although the model never does. */
    Optional<String> argumentChangedBy(CaseRun run) {
        return run.returned()
                .filter(any -> !isTyped)
                .flatMap(returned -> IntStream.range(0, parameters.size())
                        .filter(i -> !compared.contains(String.valueOf(i)) && returned.hasChanged(String.valueOf(i)))
                        .mapToObj(parameters::get)
                        .findFirst());
    }

    /** Empty if the run passes. {@code words} are those of the program that ran. */
    List<Difference> differencesIn(Case each, CaseRun run, OwnWords words) {
        Difference.Texts texts = new Difference.Texts(expectedText(each), textOf(run));
        if (each.model().outcome() instanceof CaseOutcome.Threw wanted) {
            String type = wanted.types().get(0);
            boolean throwsIt = run.outcome() instanceof CaseOutcome.Threw threw
                    && threw.types().contains(type);
            return throwsIt ? List.of() : List.of(Difference.of(texts, whatItDoes(run), "throw " + type));
        }
        CaseOutcome.Returned got = run.returned().orElse(null);
        if (got == null) {
            return List.of(Difference.of(
                    texts,
                    whatItDoes(run),
                    "give "
                            + ValueText.shortened(
                                    texts.expected().isEmpty()
                                            ? "nothing"
                                            : texts.expected().replace("\n", "\\n"),
                                    100)));
        }
        if (!rules.checker().isEmpty()) {
            return isAccepted(got)
                    ? List.of()
                    : List.of(Difference.of(
                            texts,
                            whatItDoes(run),
                            "give a right answer, such as " + ValueText.shortened(texts.expected(), 100)));
        }
        CaseOutcome.Returned expected = each.model().returned().orElseThrow();
        List<Difference> differences = new ArrayList<>();
        compared.forEach(name -> differenceIn(name, expected, got).ifPresent(differences::add));
        // A case that a student has added comes with no picture.
        Likeness likeness = comparesDrawing && (!isTyped || expected.drawn().hasCanvas())
                ? PictureComparison.of(
                        got.drawn(), expected.drawn(), run.effort().deepest())
                : Likeness.SAME;
        if (likeness != Likeness.SAME) {
            Difference drawn = Difference.inDrawing(expected.drawn(), got.drawn());
            differences.add(likeness == Likeness.NEARLY ? drawn.allowedAs(Leeway.ROUNDING) : drawn);
        }
        if (comparesOutput && !isSameOutput(expected.output(), got.output())) {
            if (returnsValue() && got.output().isEmpty()) {
                differences.add(Difference.inOutput(expected.output(), "").allowedAs(Leeway.NO_OUTPUT));
            } else {
                output.differenceIn(
                                each.call().arguments(), modelsWords.read(expected.output()), words.read(got.output()))
                        .ifPresent(differences::add);
            }
        }
        return differences;
    }

    /** A student types what they expect on one line, and may put spaces for its line breaks. */
    private boolean isSameOutput(String expected, String got) {
        return expected.equals(got) || (isTyped && expected.equals(got.replace('\n', ' ')));
    }

    private String whatItDoes(CaseRun run) {
        if (run.outcome() instanceof CaseOutcome.Threw) {
            return "throws " + textOf(run);
        }
        if (run.returned().isEmpty()) {
            return run.stoppedAt(StopReason.STACK_OVERFLOW) ? "throws StackOverflowError" : "does not finish";
        }
        if (!returnsValue() && comparesOutput) {
            return "prints " + (textOf(run).isEmpty() ? "nothing" : ValueText.quoted(textOf(run)));
        }
        return (returnsValue() ? "returns " : "gives ") + textOf(run);
    }

    private Optional<Difference> differenceIn(String name, CaseOutcome.Returned model, CaseOutcome.Returned run) {
        ValueTree expected = requireNonNull(model.after().get(name));
        ValueTree got = run.after().get(name);
        // The order of an argument that is rearranged is the whole task.
        boolean isRearranged = !name.equals(CaseReply.RESULT)
                && ValueComparer.USUAL
                                .unordered(2)
                                .compare(requireNonNull(model.before().get(name)), expected)
                        == ValueComparer.Match.SAME;
        Rules.Order own = isRearranged && order == Rules.Order.NOT_STATED ? Rules.Order.EXACT : order;
        ValueComparer allowed = comparer.unordered(own == Rules.Order.ANY ? 1 : 0);
        ValueComparer.Match match = got == null ? ValueComparer.Match.DIFFERENT : allowed.compare(expected, got);
        if (match == ValueComparer.Match.SAME) {
            return Optional.empty();
        }
        Difference difference = Difference.inValue(verbFor(name), textOf(expected), textOf(got));
        if (match == ValueComparer.Match.PERHAPS) {
            return Optional.of(difference.allowedAs(Leeway.FIELD_NAMES).particular());
        }
        // Beside a result or an output, the model may use up its argument without the task asking for that.
        if (isArgument(name) && (returnsValue() || comparesOutput)) {
            Difference usedUp = difference.allowedAs(Leeway.ARGUMENT);
            return Optional.of(run.hasChanged(name) ? usedUp.particular() : usedUp);
        }
        return Optional.of(
                got == null
                        ? difference
                        : leewayFor(expected, got, own)
                                .map(difference::allowedAs)
                                .orElse(difference));
    }

    private Optional<Leeway> leewayFor(ValueTree expected, ValueTree got, Rules.Order own) {
        Predicate<ValueComparer> matches = other -> other.compare(expected, got) != ValueComparer.Match.DIFFERENT;
        if (own != Rules.Order.EXACT && !isGrid(expected)) {
            if (matches.test(comparer.unordered(1))) {
                return Optional.of(Leeway.ORDER);
            }
            if (matches.test(comparer.unordered(2)) && hasDistinctItems(expected)) {
                return Optional.of(Leeway.INNER_ORDER);
            }
        }
        boolean isNear = rules.tolerance().isEmpty() && matches.test(ROUGHLY.unordered(own == Rules.Order.ANY ? 1 : 0));
        return isNear ? Optional.of(Leeway.DIGITS) : Optional.empty();
    }

    /** A grid's cells mean something by their places. */
    private boolean isGrid(ValueTree value) {
        return order == Rules.Order.NOT_STATED
                && value.parts().size() > 1
                && value.parts().stream().allMatch(part -> part.shape() == Contents.Shape.ARRAY);
    }

    /** Whether the lists in a list still differ without their order, as subsets do and permutations do not. */
    private static boolean hasDistinctItems(ValueTree value) {
        List<Value> items = value.parts().get(0).values();
        return items.size()
                == items.stream()
                        .map(item -> item instanceof Value.Reference list
                                ? value.parts().get(list.id()).values()
                                : List.of(item))
                        .map(inner ->
                                inner.stream().map(Object::toString).sorted().toList())
                        .distinct()
                        .count();
    }

    private String verbFor(String name) {
        if (name.equals(CaseReply.RESULT)) {
            return "returns";
        }
        return "leaves " + (isArgument(name) ? parameters.get(Integer.parseInt(name)) : name) + " as";
    }
}
