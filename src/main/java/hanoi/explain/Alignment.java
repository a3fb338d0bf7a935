package hanoi.explain;

import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.Frame;
import hanoi.trace.Part;
import hanoi.trace.Printed;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Keeps a second run in step with a first. Two calls are the same if they get the same plain arguments, whatever they are named. */
public record Alignment(Trace first, Trace second) {
    private static final int MAX_STEPS_COMPARED = 200_000;

    /** The first step at which they do different things. Empty if none is found. */
    public Optional<BigInteger> firstDifference() {
        BigInteger both = first.steps().min(second.steps());
        for (int step = 1;
                step <= both.min(BigInteger.valueOf(MAX_STEPS_COMPARED)).intValue();
                step++) {
            BigInteger number = BigInteger.valueOf(step);
            if (!deedAt(first.withBareText().stepAt(number))
                    .equals(deedAt(second.withBareText().stepAt(number)))) {
                return Optional.of(number);
            }
        }
        boolean isAllCompared = both.compareTo(BigInteger.valueOf(MAX_STEPS_COMPARED)) <= 0;
        return isAllCompared && !first.steps().equals(second.steps())
                ? Optional.of(both.add(BigInteger.ONE).min(first.steps()))
                : Optional.empty();
    }

    private static List<Object> deedAt(Step step) {
        Call call = step.running().call();
        return switch (step.event()) {
            case ENTER -> List.of(Event.ENTER, plainArgumentsOf(call));
            case RETURN -> List.of(Event.RETURN, String.valueOf(call.result()));
            default -> List.of(step.output());
        };
    }

    /** A table of results that is passed along is no part of the problem. */
    private static List<String> plainArgumentsOf(Call call) {
        return call.arguments().stream()
                .filter(text -> !text.startsWith("[") && !text.startsWith("{"))
                .toList();
    }

    /** The second run's step for a step of the first. Where the first makes a call that the second does not, the second waits. */
    public BigInteger stepBeside(BigInteger number) {
        if (number.signum() == 0 || number.compareTo(first.steps()) >= 0) {
            return number.signum() == 0 && first.steps().signum() > 0 ? number : second.steps();
        }
        Trace own = first.withBareText();
        Trace other = second.withBareText();
        Step step = own.stepAt(number);
        Call twin = other.call(BigInteger.ZERO);
        Call caller = own.call(BigInteger.ZERO);
        for (Frame frame : step.stack().subList(1, step.stack().size())) {
            Part next = twinOf(frame.call(), own.partsOf(caller), other.partsOf(twin))
                    .orElse(null);
            if (!(next instanceof Call call)) {
                return twin.firstStep();
            }
            caller = frame.call();
            twin = call;
        }
        if (step.event() == Event.ENTER || step.event() == Event.RETURN) {
            return step.event() == Event.ENTER ? twin.firstStep() : twin.lastStep();
        }
        List<Part> parts = own.partsOf(caller);
        List<Part> others = other.partsOf(twin);
        return parts.stream()
                .filter(part -> part instanceof Printed && part.firstStep().equals(number))
                .findFirst()
                .flatMap(line -> twinOf(line, parts, others))
                .map(Part::firstStep)
                .orElse(twin.firstStep());
    }

    /** If it is the third of its kind among its own parts, its twin is the third among the others. */
    private static Optional<Part> twinOf(Part part, List<Part> own, List<Part> others) {
        Object kind = kindOf(part);
        long earlier = own.stream()
                .takeWhile(each -> each.firstStep().compareTo(part.firstStep()) < 0)
                .filter(each -> kindOf(each).equals(kind))
                .count();
        return others.stream()
                .filter(each -> kindOf(each).equals(kind))
                .skip(earlier)
                .findFirst();
    }

    private static Object kindOf(Part part) {
        return part instanceof Call call ? plainArgumentsOf(call) : ((Printed) part).text();
    }
}
