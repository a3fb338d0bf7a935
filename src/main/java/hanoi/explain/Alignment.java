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
import java.util.Objects;
import java.util.Optional;

/** Keeps a second run in step with a first. Two calls are the same if they get the same arguments, whatever they are named. */
public record Alignment(Trace first, Trace second) {
    private static final int MAX_STEPS_COMPARED = 200_000;

    /** Arrays take longer to compare than calls do. */
    private static final int MAX_STEPS_WITH_DATA = 4000;

    /** The first step at which they do different things. Empty if none is found. */
    public Optional<BigInteger> firstDifference() {
        BigInteger both = first.steps().min(second.steps());
        for (int step = 1;
                step <= both.min(BigInteger.valueOf(MAX_STEPS_COMPARED)).intValue();
                step++) {
            BigInteger number = BigInteger.valueOf(step);
            if (!doTheSame(
                    first.withBareText().stepAt(number), second.withBareText().stepAt(number))) {
                return Optional.of(number);
            }
        }
        boolean isAllCompared = both.compareTo(BigInteger.valueOf(MAX_STEPS_COMPARED)) <= 0;
        return isAllCompared && !first.steps().equals(second.steps())
                ? Optional.of(both.add(BigInteger.ONE).min(first.steps()))
                : Optional.empty();
    }

    private boolean doTheSame(Step one, Step other) {
        Call call = one.running().call();
        Call twin = other.running().call();
        if (one.event() == Event.ENTER || other.event() == Event.ENTER) {
            return one.event() == other.event() && getTheSame(call, twin);
        }
        if (one.event() == Event.RETURN || other.event() == Event.RETURN) {
            return one.event() == other.event()
                    && Objects.equals(call.result(), twin.result())
                    && (one.number().intValue() > MAX_STEPS_WITH_DATA || leaveTheSame(call, twin));
        }
        return one.output().equals(other.output());
    }

    /** One of them may get more arrays or lists, such as a table of results, which is no part of the problem. */
    private static boolean getTheSame(Call call, Call twin) {
        if (call.arguments().size() == twin.arguments().size()) {
            return call.arguments().equals(twin.arguments());
        }
        boolean isLonger = call.arguments().size() > twin.arguments().size();
        List<String> fewer = (isLonger ? twin : call).arguments();
        int matched = 0;
        for (String argument : (isLonger ? call : twin).arguments()) {
            if (matched < fewer.size() && argument.equals(fewer.get(matched))) {
                matched++;
            } else if (!argument.startsWith("[") && !argument.startsWith("{")) {
                return false;
            }
        }
        return matched == fewer.size();
    }

    /** A sort returns nothing, so what it leaves in its array is its result. */
    private boolean leaveTheSame(Call call, Call twin) {
        return call.result() != null
                || call.arguments().size() != twin.arguments().size()
                || List.copyOf(DataChanges.givenAfter(first, call).values())
                        .equals(List.copyOf(DataChanges.givenAfter(second, twin).values()));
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

        long earlier = own.stream()
                .takeWhile(each -> each.firstStep().compareTo(part.firstStep()) < 0)
                .filter(each -> areAlike(each, part))
                .count();
        return others.stream()
                .filter(each -> areAlike(each, part))
                .skip(earlier)
                .findFirst();
    }

    private static boolean areAlike(Part one, Part other) {
        if (one instanceof Call call && other instanceof Call twin) {
            return getTheSame(call, twin);
        }
        return one instanceof Printed line
                && other instanceof Printed twin
                && line.text().equals(twin.text());
    }
}
