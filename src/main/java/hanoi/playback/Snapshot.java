package hanoi.playback;

import hanoi.puzzle.Run;
import hanoi.table.Sentence;
import hanoi.trace.Step;
import hanoi.trace.Trace;

/**
 * One step of one run. It never depends on the way that led there.
 *
 * @param hidesFuture whether the reader is being asked what comes next, so that no view may tell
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
