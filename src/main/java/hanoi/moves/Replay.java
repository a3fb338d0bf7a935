package hanoi.moves;

import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Rule;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A list played on the real board, as far as it is legal.
 *
 * @param legalMoves how many moves were made
 * @param board the position after them
 * @param fault the move that was refused next, if any
 */
public record Replay(int legalMoves, Board board, Optional<Fault> fault) {
    /** A refused move, and the rule that it breaks. */
    public record Fault(Move move, Rule rule) {}

    public static Replay of(MoveList list) {
        return of(list, board -> {});
    }

    /** Also hands over the board before each move. */
    static Replay of(MoveList list, Consumer<Board> before) {
        Board board = Board.start(list.disks(), list.start());
        int made = 0;
        for (MoveList.Listed listed : list.moves()) {
            before.accept(board);
            Move move = moveOn(board, listed, list.disks());
            Optional<Rule> broken = listed.disk() == MoveList.Listed.SEVERAL_DISKS
                    ? Optional.of(Rule.TOP_DISK_ONLY)
                    : board.ruleBrokenBy(move);
            if (broken.isPresent()) {
                return new Replay(made, board, Optional.of(new Fault(move, broken.get())));
            }
            board = board.after(move);
            made++;
        }
        return new Replay(made, board, Optional.empty());
    }

    /** What a listed move means on a board. A disk that does not exist is given the size after the largest. */
    static Move moveOn(Board board, MoveList.Listed listed, int disks) {
        Disk disk = listed.disk() > 0
                ? new Disk(listed.disk())
                : board.tower(listed.from())
                        .top()
                        .filter(top -> listed.disk() != MoveList.Listed.NO_SUCH_DISK)
                        .orElseGet(() -> new Disk(disks + 1));
        return new Move(disk, listed.from(), listed.to());
    }

    /** The allowed peg that holds the whole tower, if the list was legal to its end. */
    public Optional<Peg> finishedOn(MoveList list) {
        return list.targets().stream()
                .filter(peg -> fault.isEmpty() && board.tower(peg).disks().size() == list.disks())
                .findFirst();
    }
}
