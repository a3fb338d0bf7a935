package hanoi.grading.hanoi;

import hanoi.moves.PuzzleConstraints;
import hanoi.moves.recorded.RecordedMoves;
import hanoi.moves.recorded.RecordedRun;
import hanoi.moves.recorded.SolverMethod;
import hanoi.recorder.Ending;
import hanoi.subject.ProgramRunner;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Status;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Calls the solver of a right program, which has its own number of disks, with other numbers too. */
final class OtherCounts {
    private static final Duration MAX_TIME = Duration.ofSeconds(2);

    private OtherCounts() {}

    /** A concern for the smallest count that fails. */
    static Optional<String> concern(ProgramRunner program, RecordedRun right) throws IOException {
        SolverMethod solver = right.solver().filter(SolverMethod::movesATower).orElse(null);
        RecordedMoves moves = right.moves().orElseThrow();
        // Stacks and arrays that were set up for one count would fail any other, through no fault of the solver's.
        if (solver == null
                || solver.disks() != moves.list().disks()
                || !solver.hasOnlyPlainArguments()
                || solver.isToldTheCountTwice()
                || moves.silent().isPresent()
                || moves.callOf(0, right.recording()) == 0) {
            return Optional.empty();
        }
        for (int count = 1; count <= Trials.MAX_DISKS_TRIED; count++) {
            ProgramSubject run = count == solver.disks() ? null : call(program, solver, count);
            if (run != null && !run.passes()) {
                // Without main, a solver may lack what main sets up. Then even its own count fails.
                Ending ending = run.recorded().orElseThrow().recording().ending();
                boolean isFair = !ending.exception().contains("IndexOutOfBounds")
                        && call(program, solver, solver.disks()).passes();
                return isFair ? describe(run, solver, count) : Optional.empty();
            }
        }
        return Optional.empty();
    }

    private static Optional<String> describe(ProgramSubject run, SolverMethod solver, int count) {
        RecordedRun recorded = run.recorded().orElseThrow();
        String start = "It is right for its own " + HintPhrases.disks(solver.disks()) + ", but its method "
                + solver.method.method().name() + " is not for " + count + ": ";
        if (run.status() != Status.FINISHED) {
            return Optional.of(start + (run.status() == Status.ENDLESS ? "it does not end." : "it crashes."));
        }
        if (recorded.moves().isPresent()) {
            return Optional.of(start + "the moves " + recorded.moves().get().fault() + ".");
        }
        return recorded.recording().pieces() == 0 ? Optional.of(start + "it makes no move.") : Optional.empty();
    }

    private static ProgramSubject call(ProgramRunner program, SolverMethod solver, int count) throws IOException {
        List<String> arguments = new ArrayList<>(solver.recording.arguments(solver.firstCall()));
        arguments.set(solver.countIndex, String.valueOf(count));
        return program.call(
                solver.method,
                arguments,
                program.options().withConstraints(PuzzleConstraints.NONE).within(MAX_TIME));
    }
}
