package hanoi.puzzle;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Three towers in a legal position, and the only judge of moves. A board never changes: a move gives a new one. */
public final class Board {
    private final List<Tower> towers;

    private Board(Tower... towers) {
        this.towers = List.of(towers);
    }

    /** All the disks on one peg. */
    public static Board start(int disks, Peg peg) {
        return of(Collections.nCopies(disks, peg));
    }

    /** The position in which disk 1 is on the first peg of the list, disk 2 on the second, and so on. */
    public static Board of(List<Peg> pegOfEachDisk) {
        Tower[] towers = {Tower.EMPTY, Tower.EMPTY, Tower.EMPTY};
        for (int size = pegOfEachDisk.size(); size >= 1; size--) {
            int peg = pegOfEachDisk.get(size - 1).index();
            towers[peg] = towers[peg].with(new Disk(size));
        }
        return new Board(towers);
    }

    public Tower tower(Peg peg) {
        return towers.get(peg.index());
    }

    /** The rule that this move would break, if any. */
    public Optional<Rule> ruleBrokenBy(Move move) {
        Tower source = tower(move.from());
        if (move.from() == move.to()) {
            return Optional.of(Rule.ANOTHER_PEG);
        }
        Disk top = source.top().orElse(null);
        if (top == null) {
            return Optional.of(Rule.EMPTY_PEG);
        }
        if (top.size() != move.disk().size()) {
            return Optional.of(source.disks().contains(move.disk()) ? Rule.TOP_DISK_ONLY : Rule.DISK_ELSEWHERE);
        }
        Disk below = tower(move.to()).top().orElse(null);
        return below == null || top.fitsOn(below) ? Optional.empty() : Optional.of(Rule.NEVER_ON_SMALLER);
    }

    /**
     * The board after a move.
     *
     * @throws IllegalMoveException if the move breaks a rule
     */
    public Board after(Move move) {
        Optional<Rule> broken = ruleBrokenBy(move);
        if (broken.isPresent()) {
            throw new IllegalMoveException(broken.get());
        }
        Tower[] next = {towers.get(0), towers.get(1), towers.get(2)};
        next[move.from().index()] = tower(move.from()).withoutTop();
        next[move.to().index()] = tower(move.to()).with(move.disk());
        return new Board(next);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Board board && towers.equals(board.towers);
    }

    @Override
    public int hashCode() {
        return towers.hashCode();
    }

    @Override
    public String toString() {
        return towers.toString();
    }
}
