package hanoi.playback;

import hanoi.puzzle.Run;
import hanoi.table.Now;
import hanoi.table.Sentence;
import hanoi.trace.Event;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.Optional;

/**
 * One step or line of one run. It is the same however it was reached.
 *
 * @param byLines whether the user steps by lines, and not by calls
 * @param hidesFuture whether the user is being asked what comes next, so that no view may show it
 * @param hidesCallers whether the question is which call goes on, so that the waiting calls may not show their numbers
 */
public record Snapshot(Run run, Now now, boolean byLines, boolean hidesFuture, boolean hidesCallers) {
    /** With nothing hidden. */
    public Snapshot(Run run, Now now, boolean byLines) {
        this(run, now, byLines, false, false);
    }

    public Snapshot(Run run, Step step) {
        this(run, Now.at(run.trace(), step.number()), false);
    }

    /** With nothing hidden. */
    public static Snapshot at(Run run, Position position) {
        return new Snapshot(run, Now.at(run.trace(), position), position.isLine());
    }

    /** Just after the last step, where every call is finished and has its result. It is for drawing the whole tree. */
    public static Snapshot pastTheEnd(Run run) {
        Step end = run.trace().stepAt(run.trace().steps());
        BigInteger number = end.number().add(BigInteger.ONE);
        Step after =
                new Step(number, Event.RETURN, end.stack().subList(0, 1), end.calls(), end.moves(), end.lines(), "");
        return new Snapshot(run, new Now(Position.of(number), after, Optional.empty()), false);
    }

    public Trace trace() {
        return run.trace();
    }

    public Step step() {
        return now.step();
    }

    public Position position() {
        return now.position();
    }

    public Optional<Moment> moment() {
        return now.moment();
    }

    /** The moment whose data is drawn. A run with no {@code main} starts with the data that its first call is about to get. */
    public Optional<Moment> dataMoment() {
        if (moment().isEmpty()
                && step().number().signum() == 0
                && trace().steps().signum() > 0
                && !hidesFuture) {
            return Now.at(trace(), BigInteger.ONE)
                    .moment()
                    .filter(first -> first.step().event() == Event.ENTER);
        }
        return moment();
    }

    /** The method that runs, if a call of the recursion is waiting for one that is not a part of it. */
    public Optional<String> runningHelper() {
        return moment().filter(any -> position().isLine() && step().depth() > 0)
                .map(Moment::running)
                .filter(method -> !method.isRecursiveCall())
                .map(LiveMethod::name);
    }

    public String sentence() {
        return Sentence.of(run, now, !hidesFuture);
    }

    /** A line of the output, as far as it has been printed by now. */
    public String outputLine(BigInteger line) {
        if (!position().isLine()) {
            return trace().lineAt(line, step());
        }
        return line.equals(step().lines())
                ? moment().orElseThrow().lastOutputLine()
                : trace().line(line).text();
    }
}
