package hanoi.moves;

import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.text.Assumption;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A text's moves, with the pegs and disks decided, and the result of playing them.
 *
 * @param target the peg that the tower must end on, if only one will do
 * @param assumptions each thing that was guessed, as a sentence
 */
public record MoveList(
        int disks,
        PegNames names,
        Peg start,
        Optional<Peg> target,
        List<Entry> moves,
        List<Assumption> assumptions,
        Replay replay) {

    /**
     * One move of the list.
     *
     * @param disk its size, from 1; or {@link #TOP_DISK}, {@link #NO_SUCH_DISK} or {@link #SEVERAL_DISKS}
     * @param label the number that the text gives the disk, or -1
     */
    public record Entry(Peg from, Peg to, int disk, int label, int line) {
        /** The text names no disk, so it is whichever lies on top. */
        public static final int TOP_DISK = 0;

        public static final int NO_SUCH_DISK = -1;
        public static final int SEVERAL_DISKS = -2;
    }

    /** The pegs on which the tower counts as finished. */
    public List<Peg> targets() {
        return target.map(List::of)
                .orElseGet(() -> Stream.of(Peg.RIGHT, Peg.MIDDLE, Peg.LEFT)
                        .filter(peg -> peg != start)
                        .toList());
    }

    /** The allowed peg that holds the whole tower, if the list is legal to its end. */
    public Optional<Peg> finishedOn() {
        return targets().stream()
                .filter(peg -> replay.illegalMove().isEmpty()
                        && replay.board().tower(peg).disks().size() == disks)
                .findFirst();
    }

    public MoveList withAssumptions(List<Assumption> others) {
        return new MoveList(disks, names, start, target, moves, others, replay);
    }
}
