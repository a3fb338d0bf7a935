package hanoi.grading.hanoi;

import hanoi.moves.MoveList;
import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Move;
import hanoi.puzzle.Peg;
import hanoi.puzzle.Route;
import java.math.BigInteger;
import java.util.List;

/** The one shortest way to carry a tower from one peg to another. */
record ShortestRoute(int disks, Peg start, Peg target) {
    /** Whether the route has a move with this number, from 1. */
    boolean has(int number) {
        return disks >= Integer.SIZE - 1 || number < 1 << disks;
    }

    /**
     * The move with this number, in constant time. The binary digits of the number tell the disk, and each disk goes
     * round the pegs in one direction: the largest straight to the target, the next the other way, and so on.
     */
    Move move(int number) {
        int disk = Integer.numberOfTrailingZeros(number) + 1;
        int earlierMoves = number >>> disk;
        Peg spare = Peg.spare(start, target);
        List<Peg> round = (disks - disk) % 2 == 0 ? List.of(start, target, spare) : List.of(start, spare, target);
        return new Move(new Disk(disk), round.get(earlierMoves % 3), round.get((earlierMoves + 1) % 3));
    }

    /** How many moves at the start of a list follow this route. */
    int followedBy(List<MoveList.Entry> moves) {
        int followed = 0;
        while (followed < moves.size() && has(followed + 1) && isSame(moves.get(followed), move(followed + 1))) {
            followed++;
        }
        return followed;
    }

    /** The fewest moves that finish the task from any position. */
    BigInteger movesLeft(Board board) {
        return Route.from(board, target).moves();
    }

    private static boolean isSame(MoveList.Entry listed, Move move) {
        return listed.from() == move.from()
                && listed.to() == move.to()
                && (listed.disk() == MoveList.Entry.TOP_DISK
                        || listed.disk() == move.disk().size());
    }
}
