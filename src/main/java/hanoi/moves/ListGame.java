package hanoi.moves;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Game;
import hanoi.puzzle.Job;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.trace.Bounds;
import hanoi.trace.Call;
import hanoi.trace.SourceFile;
import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;

/** A list of moves on the pegs. */
public final class ListGame implements Game {

    private final MoveList list;

    private final Replay replay;
    private final Function<Call, Optional<Job>> jobs;

    /** {@code jobs} says what each call of a program is asked to do. */
    public ListGame(MoveList list, Function<Call, Optional<Job>> jobs) {
        this.list = list;
        this.jobs = jobs;
        replay = list.replay();
    }

    /** The list as a run, which ends at its first illegal move. */
    public static Run run(SourceFile file, MoveList list) {
        ListGame game = new ListGame(list, call -> Optional.empty());
        return new Run(new ListTrace(file, list, game, game.steps()), Optional.of(game));
    }

    private int steps() {
        return replay.legalMoves() + (replay.illegalMove().isPresent() ? 1 : 0);
    }

    @Override
    public Puzzle puzzle() {
        Peg target = list.finishedOn().orElse(list.targets().get(0));
        return new Puzzle(list.disks(), list.names(), list.start(), target);
    }

    @Override
    public Board boardAfter(BigInteger moves) {
        Bounds.check("move", moves, ZERO, BigInteger.valueOf(list.moves().size()));
        return replay.boardAfter(moves.intValue());
    }

    @Override
    public Move move(BigInteger number) {
        Bounds.check("move", number, ONE, BigInteger.valueOf(list.moves().size()));
        MoveList.Entry listed = list.moves().get(number.intValue() - 1);
        if (listed.disk() > 0 || number.intValue() > steps()) {
            return new Move(new Disk(listed.disk() > 0 ? listed.disk() : list.disks() + 1), listed.from(), listed.to());
        }
        return Replay.moveOn(boardAfter(number.subtract(ONE)), listed, list.disks());
    }

    @Override
    public Optional<Refusal> refusal() {
        return replay.illegalMove();
    }

    @Override
    public Optional<Job> jobOf(Call call) {
        return jobs.apply(call);
    }
}
