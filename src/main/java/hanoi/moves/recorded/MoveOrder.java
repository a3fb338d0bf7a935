package hanoi.moves.recorded;

import hanoi.moves.MoveList;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** When each call makes its own move. If a solver prints all its moves at the end, only their order shows this. */
public enum MoveOrder {
    BEFORE_BOTH_CALLS,
    AFTER_BOTH_CALLS;

    private static final int MAX_COMPARED = 64;

    /** The wrong order that these moves are in, if any. */
    public static Optional<MoveOrder> of(MoveList list, Job job) {
        int moves = list.moves().size();
        if (job.disks() <= 1 || job.disks() >= Integer.SIZE || moves != (1 << job.disks()) - 1) {
            return Optional.empty();
        }
        Peg from = job.from().peg();
        Peg to = job.to().peg();
        return Stream.of(values())
                .filter(order -> IntStream.range(0, Math.min(MAX_COMPARED, moves))
                        .allMatch(i -> order.has(list.moves().get(i), i, job.disks(), from, to)))
                .findFirst();
    }

    /** Whether a solver that works in this order would make this move at {@code index}, counted from 0. */
    private boolean has(MoveList.Entry move, int index, int disks, Peg from, Peg to) {
        int inEachCall = (1 << (disks - 1)) - 1;
        if (index == (this == BEFORE_BOTH_CALLS ? 0 : 2 * inEachCall)) {
            return move.from() == from && move.to() == to;
        }
        int inner = this == BEFORE_BOTH_CALLS ? index - 1 : index;
        Peg via = Peg.spare(from, to);
        return inner < inEachCall
                ? has(move, inner, disks - 1, from, via)
                : has(move, inner - inEachCall, disks - 1, via, to);
    }
}
