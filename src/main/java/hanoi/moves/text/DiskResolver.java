package hanoi.moves.text;

import hanoi.moves.MoveAssumption;
import hanoi.moves.MoveAssumption.DiskCount;
import hanoi.moves.MoveAssumption.Evidence;
import hanoi.moves.MoveList;
import hanoi.moves.Replay;
import hanoi.puzzle.Puzzle;
import hanoi.text.Assumption;
import hanoi.text.UserError;
import hanoi.util.ComputedList;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Decides how many disks a text has, and how they are numbered. */
final class DiskResolver {
    private final RawMoves raw;
    private final PegResolver pegs;
    private final int leastLabel;
    private final int greatestLabel;

    DiskResolver(RawMoves raw, PegResolver pegs) {
        this.raw = raw;
        this.pegs = pegs;
        IntSummaryStatistics labels = IntStream.range(0, raw.size())
                .map(raw::label)
                .filter(label -> label <= RawMoves.MAX_LABEL)
                .summaryStatistics();
        leastLabel = labels.getMin();
        greatestLabel = labels.getMax();
    }

    MoveList resolve(OptionalInt given, Optional<StatedDisks> stated) {
        List<Assumption> assumptions = new ArrayList<>(raw.assumptions);
        assumptions.addAll(pegs.assumptions);
        OptionalInt known = given;
        if (known.isEmpty() && raw.disksShown > 0) {
            known = OptionalInt.of(raw.disksShown);
            assumptions.add(new DiskCount(raw.disksShown, Evidence.FIRST_LISTING, raw.origin, 0));
        } else if (known.isEmpty() && stated.isPresent()) {
            known = OptionalInt.of(stated.get().count());
            assumptions.add(new DiskCount(
                    known.getAsInt(), Evidence.LINE, raw.origin, stated.get().line()));
        }
        // With 3 disks, a list that names 0 to 3 has a disk too many, not another numbering.
        int base = leastLabel == 0 && greatestLabel != known.orElse(-1) ? 0 : 1;
        int disks = known.orElseGet(() -> countFromMoves(base));
        if (disks > Puzzle.MOST_DISKS) {
            throw new UserError("The moves need more than " + Puzzle.MOST_DISKS + " disks, which is the limit.");
        }
        if (known.isEmpty()) {
            assumptions.add(new MoveAssumption.DisksFromMoves(disks, raw.origin));
        }
        if (base == 0) {
            assumptions.add(
                    Assumption.of(raw.origin.subject() + " numbers its disks from 0. Here they are numbered from 1."));
        }
        MoveList usual = list(disks, label -> sizeIfValid(label + 1 - base, disks), assumptions);
        if (greatestLabel < 0 || usual.replay().illegalMove().isEmpty()) {
            return usual;
        }
        List<Assumption> more = new ArrayList<>(assumptions);
        more.add(Assumption.of(raw.origin.subject()
                + " numbers its disks from the largest, since only that makes it legal. Here the smallest is disk 1."));
        MoveList fromLargest = list(disks, label -> sizeIfValid(disks - label + base, disks), more);
        return fromLargest.replay().illegalMove().isEmpty() ? fromLargest : usual;
    }

    private static int sizeIfValid(int size, int disks) {
        return size >= 1 && size <= disks ? size : MoveList.Entry.NO_SUCH_DISK;
    }

    private int countFromMoves(int base) {
        int named = Math.max(1, greatestLabel + 1 - base);
        boolean allNamed = IntStream.range(0, raw.size()).noneMatch(move -> raw.label(move) == RawMoves.UNNAMED);
        if (allNamed) {
            return named;
        }
        // Play the list on the tallest tower, and see which is the largest disk that moves.
        Replay replay = list(Puzzle.MOST_DISKS, label -> MoveList.Entry.TOP_DISK, List.of())
                .replay();
        int largestMoved = largestDiskMoved(replay);
        // A wrong list fails before it reaches all its disks, but is still about 2^n - 1 moves long.
        int fromLength = Integer.SIZE - 1 - Integer.numberOfLeadingZeros((raw.size() + 1) * 6 / 5);
        return Math.max(
                named,
                replay.illegalMove().isPresent() ? Math.max(largestMoved, Math.max(2, fromLength)) : largestMoved);
    }

    /** The largest disk that the legal moves of a replay on the tallest tower have touched. */
    private int largestDiskMoved(Replay replay) {
        int deepest = 0;
        int height = 0;
        for (int move = 0; move < replay.legalMoves(); move++) {
            height += (pegs.at(raw.to(move)) == pegs.start ? 1 : 0) - (pegs.at(raw.from(move)) == pegs.start ? 1 : 0);
            deepest = Math.max(deepest, -height);
        }
        return deepest;
    }

    private MoveList list(int disks, IntUnaryOperator sizeOfLabel, List<Assumption> assumptions) {
        // A view of the packed moves: a million objects would not fit in a small heap.
        List<MoveList.Entry> moves = new ComputedList<>(raw.size(), move -> {
            int label = raw.label(move);
            int disk = switch (label) {
                case RawMoves.SEVERAL -> MoveList.Entry.SEVERAL_DISKS;
                case RawMoves.UNNAMED -> MoveList.Entry.TOP_DISK;
                default -> sizeOfLabel.applyAsInt(label);
            };
            int written = label > RawMoves.MAX_LABEL ? -1 : label;
            return new MoveList.Entry(pegs.at(raw.from(move)), pegs.at(raw.to(move)), disk, written, raw.line(move));
        });
        return new MoveList(
                disks,
                pegs.names,
                pegs.start,
                pegs.target,
                moves,
                List.copyOf(assumptions),
                new Replay(moves, disks, pegs.start));
    }
}
