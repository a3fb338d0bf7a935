package hanoi.marking;

import static java.math.BigInteger.ZERO;

import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.trace.Trace;
import java.math.BigInteger;

/** What a run is made from: a puzzle for the lesson's solver, or something that was handed in. */
public sealed interface Subject {
    Run run();

    record Solved(Puzzle puzzle) implements Subject {
        @Override
        public Run run() {
            return Run.solving(puzzle);
        }
    }

    /** The submission and the task are what it takes to open it again. */
    record HandedIn(Run run, Report report, Submission submission, RunOptions task) implements Subject {
        /** The step that the report speaks of: the first illegal move, or where the run broke off; else 0. */
        public BigInteger stepOfFault() {
            Trace trace = run.trace();
            return run.stepOfRefusal().orElse(trace.call(ZERO).finished() ? ZERO : trace.steps());
        }
    }
}
