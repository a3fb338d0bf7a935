package hanoi.moves;

import hanoi.puzzle.Puzzle;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Settles what a text leaves open about its disks: how many there are, and how they are numbered. */
final class DiskResolver {
    private final RawMoves written;
    private final PegResolver pegs;
    private final int leastLabel;
    private final int greatestLabel;

    DiskResolver(RawMoves written, PegResolver pegs) {
        this.written = written;
        this.pegs = pegs;
        IntSummaryStatistics labels = IntStream.range(0, written.size())
                .map(written::label)
                .filter(label -> label <= RawMoves.LARGEST_LABEL)
                .summaryStatistics();
        leastLabel = labels.getMin();
        greatestLabel = labels.getMax();
    }

    MoveList settle(OptionalInt given, Optional<StatedDisks> stated) {
        List<String> assumptions = new ArrayList<>(written.assumptions);
        assumptions.addAll(pegs.assumptions);
        OptionalInt known = given;
        if (known.isEmpty() && written.disksShown > 0) {
            known = OptionalInt.of(written.disksShown);
            assumptions.add(Assumptions.disks(written.disksShown, "the first listing of the pegs"));
        } else if (known.isEmpty() && stated.isPresent()) {
            known = OptionalInt.of(stated.get().count());
            assumptions.add(Assumptions.disks(
                    stated.get().count(), "line " + stated.get().line()));
        }
        // With 3 disks, a list that names 0 to 3 has a disk too many, not another numbering.
        int base = leastLabel == 0 && greatestLabel != known.orElse(-1) ? 0 : 1;
        int disks = known.orElseGet(() -> countFromMoves(base));
        if (disks > Puzzle.MOST_DISKS) {
            throw new Unreadable("The moves need more than " + Puzzle.MOST_DISKS + " disks, which is the limit.");
        }
        if (known.isEmpty()) {
            assumptions.add("The text does not state the number of disks, so " + disks + " is taken from its moves.");
        }
        if (base == 0) {
            assumptions.add("The text numbers its disks from 0. Here they are numbered from 1.");
        }
        MoveList usual = list(disks, label -> existing(label + 1 - base, disks), assumptions);
        if (greatestLabel < 0 || usual.replay().fault().isEmpty()) {
            return usual;
        }
        List<String> more = new ArrayList<>(assumptions);
        more.add(
                "The text numbers its disks from the largest, since only that makes it legal. Here the smallest is disk 1.");
        MoveList fromLargest = list(disks, label -> existing(disks - label + base, disks), more);
        return fromLargest.replay().fault().isEmpty() ? fromLargest : usual;
    }

    private static int existing(int size, int disks) {
        return size >= 1 && size <= disks ? size : MoveList.Entry.NO_SUCH_DISK;
    }

    private int countFromMoves(int base) {
        int named = Math.max(1, greatestLabel + 1 - base);
        boolean allNamed =
                IntStream.range(0, written.size()).noneMatch(move -> written.label(move) == RawMoves.UNNAMED);
        if (allNamed) {
            return named;
        }
        // Play it on the tallest tower there is, and see how deep it digs.
        Replay replay = list(Puzzle.MOST_DISKS, label -> MoveList.Entry.TOP_DISK, List.of())
                .replay();
        int dug = deepestDisk(replay);
        // A wrong list fails before it reaches all its disks, but is still about 2^n - 1 moves long.
        int meant = Integer.SIZE - 1 - Integer.numberOfLeadingZeros((written.size() + 1) * 6 / 5);
        return Math.max(named, replay.fault().isPresent() ? Math.max(dug, Math.max(2, meant)) : dug);
    }

    /** The largest disk that the legal moves of a replay on the tallest tower have touched. */
    private int deepestDisk(Replay replay) {
        int deepest = 0;
        int height = 0;
        for (int move = 0; move < replay.legalMoves(); move++) {
            height += (pegs.at(written.to(move)) == pegs.start ? 1 : 0)
                    - (pegs.at(written.from(move)) == pegs.start ? 1 : 0);
            deepest = Math.max(deepest, -height);
        }
        return deepest;
    }

    private MoveList list(int disks, IntUnaryOperator sizeOfLabel, List<String> assumptions) {
        // A view of the packed moves: a million objects would not fit in a small heap.
        List<MoveList.Entry> moves = new AbstractList<>() {
            @Override
            public MoveList.Entry get(int move) {
                int label = written.label(move);
                int disk = label == RawMoves.SEVERAL
                        ? MoveList.Entry.SEVERAL_DISKS
                        : label == RawMoves.UNNAMED ? MoveList.Entry.TOP_DISK : sizeOfLabel.applyAsInt(label);
                return new MoveList.Entry(
                        pegs.at(written.from(move)),
                        pegs.at(written.to(move)),
                        disk,
                        label > RawMoves.LARGEST_LABEL ? -1 : label,
                        written.line(move));
            }

            @Override
            public int size() {
                return written.size();
            }
        };
        return MoveList.of(disks, pegs.names, pegs.start, pegs.target, moves, List.copyOf(assumptions));
    }
}
