package hanoi.draw.pegs;

import hanoi.puzzle.Board;
import hanoi.puzzle.Disk;
import hanoi.puzzle.Peg;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Disks that travel together: one disk for a move, a whole sub-tower for a call that is stepped over.
 *
 * @param disks bottom first
 */
public record MovingDisks(List<Disk> disks, Peg from, Peg to) {
    /** The disks that must move to turn one board into the other, if they all move together. */
    public static Optional<MovingDisks> between(Board before, Board after) {
        List<Peg> changed = Arrays.stream(Peg.values())
                .filter(peg -> !before.tower(peg).equals(after.tower(peg)))
                .toList();
        if (changed.size() != 2) {
            return Optional.empty();
        }
        Optional<MovingDisks> rightwards = along(changed.get(0), changed.get(1), before, after);
        return rightwards.isPresent() ? rightwards : along(changed.get(1), changed.get(0), before, after);
    }

    private static Optional<MovingDisks> along(Peg from, Peg to, Board before, Board after) {
        List<Disk> taken = topOf(before.tower(from).disks(), after.tower(from).disks());
        List<Disk> put = topOf(after.tower(to).disks(), before.tower(to).disks());
        return !taken.isEmpty() && taken.equals(put) ? Optional.of(new MovingDisks(taken, from, to)) : Optional.empty();
    }

    /** The disks of the tower that lie above the base. Empty if the tower does not start with that base. */
    private static List<Disk> topOf(List<Disk> tower, List<Disk> base) {
        boolean standsOnBase =
                tower.size() > base.size() && tower.subList(0, base.size()).equals(base);
        return standsOnBase ? tower.subList(base.size(), tower.size()) : List.of();
    }
}
