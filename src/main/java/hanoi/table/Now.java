package hanoi.table;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.text.Numbers;
import hanoi.text.UserError;
import hanoi.trace.Bounds;
import hanoi.trace.Detail;
import hanoi.trace.Event;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The current position in a run, with its state: at a step, or at a line after it.
 *
 * @param step the stack and the counts. At a line it is the moment's own
 * @param moment the values, unless they were not recorded
 */
public record Now(Position position, Step step, Optional<Moment> moment) {
    /** Throws an {@link IllegalArgumentException} if the run has no such step, and a {@link UserError} if it has no such line. */
    public static Now at(Trace trace, Position position) {
        Bounds.check("step", position.step(), ZERO, trace.steps());
        Optional<Moment> moment = trace.detail().flatMap(detail -> detail.at(position));
        if (moment.isEmpty() && position.isLine()) {
            throw new UserError("There is no step " + position + ": " + linesAfter(position.step(), trace));
        }
        return new Now(position, moment.isPresent() ? moment.get().step() : trace.stepAt(position.step()), moment);
    }

    public static Now at(Trace trace, BigInteger step) {
        return at(trace, Position.of(step));
    }

    /** The values one line or one step earlier, which show what has just changed. */
    public Optional<Moment> momentBefore(Detail detail, boolean byLines) {
        if (!byLines) {
            return detail.at(Position.of(position.step().subtract(position.isLine() ? ZERO : ONE)));
        }
        boolean isRow = position.isLine() || step.event() == Event.ENTER;
        BigInteger row = detail.rowsUpTo(position).subtract(isRow ? ONE : ZERO);
        return row.signum() > 0 ? Optional.of(detail.row(row)) : Optional.empty();
    }

    /** The last step, or the last line if there are some after it. */
    public static Position endOf(Trace trace) {
        Position lastStep = Position.of(trace.steps());
        Position lastLine = trace.detail().map(Detail::end).orElse(lastStep);
        return lastLine.compareTo(lastStep) > 0 ? lastLine : lastStep;
    }

    private static String linesAfter(BigInteger step, Trace trace) {
        Detail detail = trace.detail().orElse(null);
        if (detail == null) {
            return "a list of moves has no lines.";
        }
        if (detail.whyItEnds().isPresent() && detail.end().step().compareTo(step) <= 0) {
            return detail.whyItEnds().get();
        }
        BigInteger lines =
                detail.rowsUpTo(new Position(step, Integer.MAX_VALUE)).subtract(detail.rowsUpTo(Position.of(step)));
        return Numbers.plural(lines, "line") + (lines.equals(ONE) ? " runs" : " run") + " between step " + step
                + " and the next.";
    }
}
