package hanoi.moves.recorded;

import hanoi.moves.ListGame;
import hanoi.moves.PuzzleConstraints;
import hanoi.puzzle.Game;
import hanoi.puzzle.Run;
import hanoi.recorder.Recording;
import hanoi.text.Message;
import hanoi.text.UserError;
import hanoi.trace.Trace;
import hanoi.util.Lazy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A recording as a run, with the moves that it made.
 *
 * @param solver its likeliest recursive method, which need not be about a tower
 * @param whyNoMoves for the user, if {@code moves} is empty
 * @param isContradicted whether there are no moves because two kinds of evidence disagree
 * @param analysis which parameter is which peg. Marking a correct program does not need it, so it is lazy
 */
public record RecordedRun(
        Recording recording,
        Run run,
        Optional<SolverMethod> solver,
        Optional<RecordedMoves> moves,
        Message whyNoMoves,
        boolean isContradicted,
        Lazy<Optional<SolverAnalysis>> analysis) {

    private static RecordedRun withoutMoves(
            Recording recording, Optional<SolverMethod> solver, Message why, boolean isContradicted) {
        Trace trace = recording.trace(piece -> 0);
        Run run = new Run(trace, Optional.empty(), recording.drawingBeside(trace));
        return new RecordedRun(
                recording, run, solver, Optional.empty(), why, isContradicted, new Lazy<>(Optional::empty));
    }

    /** {@code typedCount} is the number of disks that the program was given, or 0. */
    public static RecordedRun of(Recording recording, PuzzleConstraints constraints, int typedCount) {
        Optional<SolverMethod> solver = SolverMethod.in(recording);
        TowerFinder.Tower tower;
        try {
            tower = new MoveFinder(recording, solver, constraints, typedCount).find();
        } catch (UserError e) {
            return withoutMoves(recording, solver, e.message(), false);
        } catch (MoveFinder.Contradiction e) {
            return withoutMoves(recording, solver, Message.of(String.valueOf(e.getMessage())), true);
        }
        RecordedMoves read = tower.moves();
        Trace trace = read.traceOf(recording);
        Lazy<Optional<SolverAnalysis>> analysis = new Lazy<>(
                () -> tower.solver().flatMap(method -> SolverAnalysis.of(method, trace, read.list(), read.finished())));
        RecordedMoves moves = read;
        if (!read.finished() && analysis.get().isPresent()) {
            moves = read.startingAs(analysis.get().get().roles().firstJob().orElseThrow(), constraints);
        }
        Game game = new ListGame(moves.list(), call -> analysis.get().flatMap(found -> found.jobOf(call)));
        return new RecordedRun(
                recording,
                new Run(trace, Optional.of(game), recording.drawingBeside(trace)),
                tower.solver(),
                Optional.of(moves),
                Message.of(""),
                false,
                analysis);
    }

    /** Whether the program made moves, passed pegs around, or spoke of disks and towers. */
    public boolean isAboutHanoi() {
        return moves.isPresent() || isContradicted || callsItsSolver() || MoveFinder.speaksOfTowers(recording);
    }

    public boolean finishesTheTower() {
        return moves.filter(RecordedMoves::finished).isPresent();
    }

    /** A fractal may pass three corners around as a solver passes its pegs, so a program that only draws has no solver. */
    public boolean callsItsSolver() {
        return solver.filter(SolverMethod::movesATower).isPresent()
                && (moves.isPresent() || run.drawing().isEmpty());
    }

    /** Whether its moves are other than what its whole output gives when it is read as a list. */
    public boolean needsEvidence() {
        return moves.isPresent() && (moves.get().source() != RecordedMoves.Source.OUTPUT);
    }

    /** The traces that it has if only its text is read: with no moves, and with those of its whole output. */
    public List<Trace> tracesByTextAlone() {
        List<Trace> traces = new ArrayList<>(List.of(recording.trace(piece -> 0)));
        try {
            traces.add(OutputText.read(recording, piece -> true, PuzzleConstraints.NONE, null)
                    .traceOf(recording));
        } catch (UserError noMoves) {
            // The output has no moves, so there is only the trace without them.
        }
        return traces;
    }
}
