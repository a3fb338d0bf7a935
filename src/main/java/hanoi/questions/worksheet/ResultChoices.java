package hanoi.questions.worksheet;

import hanoi.questions.Question;
import hanoi.questions.RandomChoice;
import hanoi.questions.Scheme;
import hanoi.source.syntax.Arithmetic;
import hanoi.trace.Call;
import hanoi.trace.Position;
import hanoi.trace.Working;
import hanoi.values.ValueText;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The choices for "what does it return". Each wrong one is the result that a common misconception leads to in this very run. */
record ResultChoices(ExamRun run) {
    private static final int MIN_WRONG = 2;
    private static final int MAX_WRONG = 3;

    /** Empty if too few misconceptions lead to different results, as when the result is true or false. */
    Optional<Question.Choices> choices(Random random) {
        Call root = run.root();
        String right = resultOf(root);
        Call base = run.calls(Integer.MAX_VALUE).stream()
                .min(Comparator.comparing(Call::lastStep))
                .orElseThrow();
        Map<String, String> wrong = new LinkedHashMap<>();
        BiConsumer<Optional<String>, String> add = (result, note) ->
                result.filter(text -> !Question.isSame(right, text)).ifPresent(text -> wrong.putIfAbsent(text, note));
        add.accept(Optional.of(resultOf(base)), "thinks that the base case's result is the answer");
        if (returnsText()) {
            add.accept(
                    Optional.of(new StringBuilder(right).reverse().toString()), "joins the parts in the wrong order");
        }
        add.accept(withInnerCallsAs(this::changedArgument), "uses the argument in place of the call's result");
        add.accept(
                Optional.of(resultOf(run.callsOf(root).get(0))),
                "forgets what the first call does with the result that it gets back");
        add.accept(withInnerCallsAs(inner -> literalOf(base)), "lets the base case return straight to the first call");
        add.accept(withInnerCallsAs(inner -> returnsText() ? "\"\"" : "0"), "leaves the recursive call out");
        run.calls(Integer.MAX_VALUE)
                .forEach(call -> add.accept(
                        Optional.of(resultOf(call)),
                        "stops at " + run.label(call) + ", before all the calls have returned"));
        if (wrong.size() < MIN_WRONG
                || right.matches("true|false")
                || (run.scheme() != Scheme.TWO && String.valueOf(root.result()).matches("\\[.*[\"'].*"))) {
            return Optional.empty();
        }
        List<Question.Choice> all = new ArrayList<>(List.of(new Question.Choice(shown(right), true, "")));
        wrong.entrySet().stream()
                .limit(MAX_WRONG)
                .forEach(each -> all.add(new Question.Choice(shown(each.getKey()), false, each.getValue())));
        return Optional.of(new Question.Choices(RandomChoice.some(all, all.size(), random)));
    }

    /** The root's expression, worked out with something else in the place of each call. */
    private Optional<String> withInnerCallsAs(Function<Call, String> replacement) {
        if (run.trace().detail().isEmpty()) {
            return Optional.empty();
        }
        String expression = workingOf(run.root()).expression();
        for (Call inner : run.callsOf(run.root())) {
            expression = expression.replace(workingOf(inner).written(), "(" + replacement.apply(inner) + ")");
        }
        return Arithmetic.valueOf(expression)
                .filter(value -> value instanceof String == returnsText())
                .map(Object::toString);
    }

    /** The first argument that differs from the root's, such as the 4 in {@code 5 * factorial(4)}. */
    private String changedArgument(Call inner) {
        List<String> own = run.trace().argumentLabels(run.root());
        List<String> passed = run.trace().argumentLabels(inner);
        return IntStream.range(0, Math.min(own.size(), passed.size()))
                .filter(i -> !own.get(i).equals(passed.get(i)))
                .mapToObj(passed::get)
                .findFirst()
                .orElse("");
    }

    private boolean returnsText() {
        return run.trace().detail().isPresent() && literalOf(run.root()).startsWith("\"");
    }

    private String shown(String result) {
        if (returnsText()) {
            return ValueText.quoted(result);
        }
        boolean isChar = String.valueOf(run.root().result()).equals("'" + resultOf(run.root()) + "'");
        return isChar && result.length() == 1 ? "'" + result + "'" : result;
    }

    private String literalOf(Call call) {
        return workingOf(call).result();
    }

    private Working workingOf(Call call) {
        return run.trace().detail().orElseThrow().workingOf(call, Position.of(call.lastStep()));
    }

    private String resultOf(Call call) {
        return Objects.requireNonNullElse(
                run.trace().withBareText().call(call.number()).result(), "");
    }
}
