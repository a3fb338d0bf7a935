package hanoi.playback;

import hanoi.puzzle.Run;
import hanoi.table.Sentence;
import hanoi.trace.Step;
import hanoi.trace.Trace;

/** One step of one run. It depends on those two alone, never on the way that led there. */
public record Snapshot(Run run, Step step) {
    public Trace trace() {
        return run.trace();
    }

    public String sentence() {
        return Sentence.of(run, step);
    }
}
