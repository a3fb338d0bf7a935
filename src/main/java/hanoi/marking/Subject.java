package hanoi.marking;

import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;

/** What a run is made from: a puzzle for the lesson's solver, or something that was handed in. */
public sealed interface Subject {
    Run run();

    record Solved(Puzzle puzzle) implements Subject {
        @Override
        public Run run() {
            return Run.solving(puzzle);
        }
    }

    record HandedIn(Run run, Report report) implements Subject {}
}
