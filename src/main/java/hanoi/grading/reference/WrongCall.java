package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import hanoi.hints.Diagnosis;
import hanoi.source.Lexemes;
import hanoi.source.SourceLine;
import hanoi.trace.Call;
import hanoi.trace.Frame;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.trace.Working;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the innermost call of a student's whose result differs from the model's for the same arguments. */
final class WrongCall {
    private static final BigInteger MAX_CALLS_SEARCHED = BigInteger.valueOf(100_000);

    private static final Pattern DOUBLE = Pattern.compile("-?\\d+\\.\\d+(E-?\\d+)?");

    private WrongCall() {}

    /** The trace must have its lines. {@code results} has the model's result for some arguments. */
    static Optional<Diagnosis> diagnose(Trace trace, String method, Map<List<String>, String> results) {
        Call wrong = null;
        for (int number = 1; number <= trace.calls().min(MAX_CALLS_SEARCHED).intValue(); number++) {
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
        if (wrong == null || trace.detail().isEmpty()) {
            return Optional.empty();
        }
        Working working = trace.detail().get().workingOf(wrong, Position.of(wrong.lastStep()));
        Frame returning = trace.stepAt(wrong.lastStep()).running();
        String steps = Stream.of(working.written(), working.expression(), working.substituted(), working.result())
                .filter(part -> !part.isEmpty())
                .distinct()
                .collect(Collectors.joining(" = "));
        return Optional.of(new Diagnosis(
                new SourceLine(returning.file(), returning.line()),
                "The first call to return a wrong result is " + working.written() + ". It returns "
                        + Call.visible(requireNonNull(wrong.result())) + ", and should return "
                        + Call.visible(requireNonNull(results.get(wrong.arguments()))) + ".",
                "Its working is " + steps
                        + (working.tests().isEmpty()
                                ? ""
                                : ", after it finds that " + String.join(" and ", working.tests()))
                        + ".",
                "That is where it returns.",
                wrong.number()));
    }

    /** A trace has only the start of a long value or of an object, and a double may differ by rounding. */
    private static boolean surelyDiffers(String expected, String got) {
        if (DOUBLE.matcher(expected).matches() && DOUBLE.matcher(got).matches()) {
            return !Checker.ROUGHLY.areClose(Double.parseDouble(expected), Double.parseDouble(got));
        }
        boolean isPlain = !got.contains("…")
                && Stream.of(expected, got).map(Lexemes::blanked).noneMatch(code -> code.matches("(?s).*[({.].*"));
        return isPlain && !expected.equals(got);
    }
}
