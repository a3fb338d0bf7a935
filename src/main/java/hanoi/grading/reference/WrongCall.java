package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import hanoi.hints.Diagnosis;
import hanoi.source.SourceLine;
import hanoi.source.call.Signature;
import hanoi.subject.CaseRun;
import hanoi.trace.Call;
import hanoi.trace.Frame;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import hanoi.trace.Working;
import hanoi.values.ValueComparer;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the innermost call of a student's whose result differs from the model's for the same arguments. */
final class WrongCall {
    private static final int MAX_CALLS_SEARCHED = 100_000;

    private WrongCall() {}

    /** The run must have its lines. */
    static Optional<Diagnosis> diagnose(CaseRun run, Signature method, Model model) {
        Trace trace = run.trace();
        Call wrong = null;
        for (int number = 1; number <= Math.min(run.recording().calls(), MAX_CALLS_SEARCHED); number++) {
            Call call = trace.call(BigInteger.valueOf(number));
            String expected = model.results().get(call.arguments());
            // A text that was shortened may hide a difference in the arguments.
            boolean differs = expected != null
                    && call.result() != null
                    && call.method().name().equals(method.name())
                    && call.arguments().stream().noneMatch(argument -> argument.contains("…"))
                    && !ValueComparer.areSameText(expected, call.result());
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
                        + Call.visible(requireNonNull(model.results().get(wrong.arguments()))) + ".",
                "Its working is " + steps
                        + (working.tests().isEmpty()
                                ? ""
                                : ", after it finds that " + String.join(" and ", working.tests()))
                        + ".",
                "That is where it returns.",
                wrong.number()));
    }
}
