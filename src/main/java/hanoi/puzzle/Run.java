package hanoi.puzzle;

import hanoi.drawing.Drawing;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.Optional;

/**
 * What every view is given: a trace and, where it has moves, the game that they play, and where it draws, its drawing.
 *
 * <pre>
 * Run run = Run.solving(Puzzle.of(64));
 * Step step = run.trace().stepAt(BigInteger.TWO.pow(65));
 * Board board = run.game().orElseThrow().boardAfter(step.moves());
 * </pre>
 */
public record Run(Trace trace, Optional<Game> game, Optional<Drawing> drawing) {
    /** A run that draws nothing. */
    public Run(Trace trace, Optional<Game> game) {
        this(trace, game, Optional.empty());
    }

    /** The lesson's solver at work. Nothing is stored, and any step is reached in O(n). */
    public static Run solving(Puzzle puzzle) {
        return new Run(new SolverTrace(puzzle), Optional.of(new SolverGame(puzzle)));
    }

    /** The puzzle, if this is the lesson's solver at work on it. */
    public Optional<Puzzle> lessonPuzzle() {
        return game.orElse(null) instanceof SolverGame solver ? Optional.of(solver.puzzle()) : Optional.empty();
    }

    /** The step of the first illegal move. */
    public Optional<BigInteger> stepOfRefusal() {
        return game.flatMap(Game::refusal).map(refused -> trace.stepOfMove(refused.move()));
    }
}
