package hanoi.growth;

import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.trace.Trace;
import java.math.BigInteger;

/**
 * What one run cost.
 *
 * @param calls of recursive methods
 * @param depth the most of those on the stack at one time
 * @param lines how often a line of the program started to run
 * @param result empty if nothing is returned
 */
public record Count(int n, BigInteger calls, int depth, BigInteger lines, String result) {
    /** The exact figures of the built-in solver, which need no run. */
    public static Count ofTheLesson(int disks) {
        Trace trace = Run.solving(Puzzle.of(disks)).trace();
        return new Count(
                disks,
                trace.calls(),
                trace.greatestDepth(),
                trace.detail().orElseThrow().rows(),
                "");
    }
}
