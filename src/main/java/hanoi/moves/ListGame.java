package hanoi.moves;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Game;
import hanoi.puzzle.Job;
import hanoi.puzzle.Move;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Rule;
import hanoi.puzzle.Run;
import hanoi.trace.Bounds;
import hanoi.trace.Call;
import hanoi.trace.SourceFile;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A list of moves on the pegs. It keeps every 256th board, and replays from there. */
public final class ListGame implements Game {
    private static final int KEPT_EVERY = 256;

    private final MoveList list;
    private final List<Board> kept = new ArrayList<>();
    private final Replay replay;
    private int seen;

    private ListGame(MoveList list) {
        this.list = list;
        replay = Replay.of(list, board -> {
            if (seen++ % KEPT_EVERY == 0) {
                kept.add(board);
            }
        });
    }

    /** The list as a run, which ends at its first illegal move. */
    public static Run run(SourceFile file, MoveList list) {
        ListGame game = new ListGame(list);
        return new Run(new ListTrace(file, list, game, game.steps()), Optional.of(game));
    }

    private int steps() {
        return replay.legalMoves() + (replay.fault().isPresent() ? 1 : 0);
    }

    @Override
    public Puzzle puzzle() {
        return new Puzzle(
                list.disks(),
                list.names(),
                list.start(),
                replay.finishedOn(list).orElse(list.targets().get(0)));
    }

    @Override
    public Board boardAfter(BigInteger moves) {
        Bounds.check("move", moves, ZERO, BigInteger.valueOf(steps()));
        int made = moves.intValue();
        if (made >= replay.legalMoves()) {
            return replay.board();
        }
        Board board = kept.get(made / KEPT_EVERY);
        for (MoveList.Listed listed : list.moves().subList(made - made % KEPT_EVERY, made)) {
            board = board.after(Replay.moveOn(board, listed, list.disks()));
        }
        return board;
    }

    @Override
    public Move move(BigInteger number) {
        Bounds.check("move", number, ONE, BigInteger.valueOf(steps()));
        MoveList.Listed listed = list.moves().get(number.intValue() - 1);
        return listed.disk() > 0
                ? new Move(new Disk(listed.disk()), listed.from(), listed.to())
                : Replay.moveOn(boardAfter(number.subtract(ONE)), listed, list.disks());
    }

    @Override
    public Optional<Rule> ruleBrokenBy(BigInteger move) {
        return replay.fault()
                .filter(fault -> move.equals(BigInteger.valueOf(steps())))
                .map(Replay.Fault::rule);
    }

    @Override
    public Optional<Job> jobOf(Call call) {
        return Optional.empty();
    }
}
