package hanoi.hints;

import static java.util.Objects.requireNonNull;

import hanoi.source.Lexemes;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.trace.Working;
import hanoi.values.ValueComparer;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The first call of a run that goes wrong.
 *
 * @param step the step at which that shows
 */
public record WrongCall(String inWords, BigInteger number, BigInteger step) {
    private static final BigInteger MAX_SEARCHED = BigInteger.valueOf(100_000);
    private static final Pattern DOUBLE = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");
    private static final ValueComparer ROUGHLY = ValueComparer.USUAL.within(0.01, 0.01);

    /** The first call of a method to return another result than the one that {@code results} has for its arguments. */
    public static Optional<WrongCall> byResults(Trace trace, String method, Map<List<String>, String> results) {
        Call wrong = null;
        for (int number = 1; number <= trace.calls().min(MAX_SEARCHED).intValue(); number++) {
            Call call = trace.call(BigInteger.valueOf(number));
            String expected = results.get(call.arguments());
            // A text that was shortened may hide a difference in the arguments.
            boolean differs = expected != null
                    && call.result() != null
                    && call.method().name().equals(method)
                    && call.arguments().stream().noneMatch(argument -> argument.contains("…"))
                    && surelyDiffers(expected, call.result());
            if (differs && (wrong == null || call.lastStep().compareTo(wrong.lastStep()) < 0)) {
                wrong = call;
            }
        }
        return Optional.ofNullable(wrong)
                .map(call -> withWrongResult(
                        trace,
                        call,
                        "and should return " + Call.visible(requireNonNull(results.get(call.arguments())))));
    }

    /** The call in which a run first does something else than the run of the mended program. */
    public static Optional<WrongCall> besideTheMended(Trace trace, Trace mended) {
        // Whether strings have quotation marks depends on the whole run.
        Trace bare = trace.withBareText();
        Trace bareMended = mended.withBareText();
        for (BigInteger step = BigInteger.ONE;
                step.compareTo(trace.steps().min(MAX_SEARCHED)) <= 0;
                step = step.add(BigInteger.ONE)) {
            Step own = trace.stepAt(step);
            Step right = step.compareTo(mended.steps()) <= 0 ? mended.stepAt(step) : null;
            if (right == null || !whatHappensAt(bare.stepAt(step)).equals(whatHappensAt(bareMended.stepAt(step)))) {
                return Optional.of(at(trace, own, right));
            }
        }
        Step last = trace.stepAt(trace.steps());
        Call broken = last.event() == Event.RETURN
                ? trace.call(last.running().call().caller())
                : last.running().call();
        return broken.finished() || broken.isMain()
                ? Optional.empty()
                : Optional.of(new WrongCall(
                        "The first call to go wrong is " + broken.written() + ". It does not return.",
                        broken.number(),
                        last.number()));
    }

    /** The call that does what happens at this step. */
    public static WrongCall at(Trace trace, BigInteger step) {
        return at(trace, trace.stepAt(step.min(trace.steps())), null);
    }

    private static String whatHappensAt(Step step) {
        Call call = step.running().call();
        if (step.event() == Event.ENTER) {
            return "calls " + call.written();
        }
        if (step.event() == Event.RETURN) {
            return call.result() == null ? "returns" : "returns " + Call.visible(call.result());
        }
        return "prints " + ValueText.quoted(step.output().stripTrailing());
    }

    private static WrongCall at(Trace trace, Step own, @Nullable Step right) {
        Call call = own.running().call();
        String expected = right != null && right.event() == Event.RETURN
                ? right.running().call().result()
                : null;
        if (own.event() == Event.RETURN
                && expected != null
                && call.result() != null
                && surelyDiffers(expected, call.result())) {
            return withWrongResult(trace, call, "where a mended program returns " + Call.visible(expected));
        }
        Call doer = own.event() == Event.ENTER ? trace.call(call.caller()) : call;
        String words = "The first call to go wrong is " + doer.written() + ". It goes wrong when it "
                + whatHappensAt(own) + ".";
        if (doer.isMain()) {
            words = "It goes wrong outside the recursion, when it " + whatHappensAt(own) + ".";
        }
        return new WrongCall(words, doer.number(), own.number());
    }

    private static WrongCall withWrongResult(Trace trace, Call call, String instead) {
        String result = "It returns " + Call.visible(requireNonNull(call.result())) + ", " + instead + ".";
        Working working = trace.detail()
                .map(detail -> detail.workingOf(call, Position.of(call.lastStep())))
                .orElse(null);
        if (working == null || working.result().isEmpty()) {
            return new WrongCall(
                    "The first call to return a wrong result is " + call.written() + ". " + result,
                    call.number(),
                    call.lastStep());
        }
        String steps = working.inFull();
        String tests =
                working.tests().isEmpty() ? "" : ", after it finds that " + String.join(" and ", working.tests());
        return new WrongCall(
                "The first call to return a wrong result is " + working.written() + ". " + result + " Its working is "
                        + steps + tests + ".",
                call.number(),
                call.lastStep());
    }

    /** A trace has only the start of a long value or of an object, and a double may differ by rounding. */
    private static boolean surelyDiffers(String expected, String got) {
        if (DOUBLE.matcher(expected).matches() && DOUBLE.matcher(got).matches()) {
            return !ROUGHLY.areClose(Double.parseDouble(expected), Double.parseDouble(got));
        }
        boolean isPlain = !got.contains("…")
                && Stream.of(expected, got).map(Lexemes::blanked).noneMatch(code -> code.matches("(?s).*[({.].*"));
        return isPlain && !expected.equals(got);
    }
}
