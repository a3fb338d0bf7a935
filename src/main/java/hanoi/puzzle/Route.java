package hanoi.puzzle;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/**
 * The shortest way from any legal position to a whole tower on one peg. Start at the largest disk. If a disk is not on
 * its target it must move there, and for that all the smaller disks must go to the third peg.
 *
 * @param needs those disks' moves, the largest first. Each waits for the next, so the last is the best move now
 */
public record Route(List<Move> needs) {
    public Route {
        needs = List.copyOf(needs);
    }

    public static Route from(Board board, Peg target) {
        Map<Disk, Peg> places = new TreeMap<>(Comparator.comparingInt(disk -> -disk.size()));
        Arrays.stream(Peg.values()).forEach(peg -> board.tower(peg).disks().forEach(disk -> places.put(disk, peg)));
        List<Move> needs = new ArrayList<>();
        Peg wanted = target;
        for (Map.Entry<Disk, Peg> place : places.entrySet()) {
            if (place.getValue() != wanted) {
                needs.add(new Move(place.getKey(), place.getValue(), wanted));
                wanted = Peg.spare(place.getValue(), wanted);
            }
        }
        return new Route(needs);
    }

    /** The best next move. Empty when the tower is on its target. */
    public Optional<Move> next() {
        return needs.stream().reduce((larger, smaller) -> smaller);
    }

    /** Disk d costs its own move, and the 2^(d-1) - 1 that bring the smaller tower back onto it. */
    public BigInteger moves() {
        return needs.stream().map(need -> ONE.shiftLeft(need.disk().size() - 1)).reduce(ZERO, BigInteger::add);
    }
}
