package hanoi.playback;

import hanoi.puzzle.Run;
import hanoi.table.Sentence;
import hanoi.trace.Step;
import hanoi.trace.Trace;

/**
 * One step of one run. It is the same however that step was reached.
 *
 * @param hidesFuture whether the user is being asked what comes next, so that no view may show it
 */
public record Snapshot(Run run, Step step, boolean hidesFuture) {
    public Snapshot(Run run, Step step) {
        this(run, step, false);
    }

    public Trace trace() {
        return run.trace();
    }

    public String sentence() {
        return Sentence.of(run, step, !hidesFuture);
    }
}
