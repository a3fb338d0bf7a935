package hanoi.draw.pegs;

import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Game;
import hanoi.puzzle.Job;
import hanoi.puzzle.Move;
import hanoi.puzzle.Puzzle;
import hanoi.trace.Step;
import java.util.Optional;

/** What the pegs show at one step: the board, the running call's job, and the refused move, once the run has reached it. */
public record PegScene(Puzzle puzzle, Board board, Optional<Job> job, Optional<Move> illegalMove) {
    public static PegScene at(Game game, Step step) {
        return new PegScene(
                game.puzzle(),
                game.boardAfter(step.moves()),
                game.jobOf(step.running().call()),
                game.refusal()
                        .map(Game.Refusal::move)
                        .filter(move -> move.compareTo(step.moves()) <= 0)
                        .map(game::move));
    }

    /** Without the badges, and with no disk muted. */
    public PegScene withoutJob() {
        return new PegScene(puzzle, board, Optional.empty(), illegalMove);
    }

    /** Whether the running call has to move this disk. */
    public boolean isInJob(Disk disk) {
        return job.map(task -> disk.size() <= task.disks()).orElse(true);
    }
}
