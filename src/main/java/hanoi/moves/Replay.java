package hanoi.moves;

import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Game;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Rule;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A list played on the real board, as far as it is legal. It keeps every 256th board, and replays from there. */
public final class Replay {
    private static final int CHECKPOINT_INTERVAL = 256;

    private final List<MoveList.Entry> moves;
    private final int disks;
    private final List<Board> kept = new ArrayList<>();
    private Board board;
    private int legalMoves;
    private Optional<Game.Refusal> illegalMove = Optional.empty();

    public Replay(List<MoveList.Entry> moves, int disks, Peg start) {
        this.moves = moves;
        this.disks = disks;
        board = Board.start(disks, start);
        while (legalMoves < moves.size() && illegalMove.isEmpty()) {
            play(moves.get(legalMoves));
        }
    }

    /** How many moves were made. */
    public int legalMoves() {
        return legalMoves;
    }

    /** The position after them. */
    public Board board() {
        return board;
    }

    /** The first move that broke a rule, if any. */
    public Optional<Game.Refusal> illegalMove() {
        return illegalMove;
    }

    Board boardAfter(int made) {
        if (made >= legalMoves) {
            return board;
        }
        Board then = kept.get(made / CHECKPOINT_INTERVAL);
        for (MoveList.Entry listed : moves.subList(made - made % CHECKPOINT_INTERVAL, made)) {
            then = then.after(moveOn(then, listed, disks));
        }
        return then;
    }

    /** Turns a listed move into a move on this board. A disk that does not exist gets the size after the largest. */
    public static Move moveOn(Board board, MoveList.Entry listed, int disks) {
        Disk missing = new Disk(disks + 1);
        Disk top = board.tower(listed.from()).top().orElse(missing);
        Disk unnumbered = listed.disk() == MoveList.Entry.NO_SUCH_DISK ? missing : top;
        Disk disk = listed.disk() > 0 ? new Disk(listed.disk()) : unnumbered;
        return new Move(disk, listed.from(), listed.to());
    }

    private void play(MoveList.Entry listed) {
        if (legalMoves % CHECKPOINT_INTERVAL == 0) {
            kept.add(board);
        }
        Move move = moveOn(board, listed, disks);
        Optional<Rule> broken = listed.disk() == MoveList.Entry.SEVERAL_DISKS
                ? Optional.of(Rule.TOP_DISK_ONLY)
                : board.ruleBrokenBy(move);
        if (broken.isPresent()) {
            illegalMove = Optional.of(new Game.Refusal(BigInteger.valueOf(legalMoves + 1L), broken.get()));
        } else {
            board = board.after(move);
            legalMoves++;
        }
    }
}
