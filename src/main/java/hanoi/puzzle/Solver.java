package hanoi.puzzle;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;

/**
 * The plain recursion, which defines the solution: every quicker path is tested against it. For n disks it makes
 * 2^(n+1) - 1 calls and 2^n - 1 moves, with at most n + 1 calls alive. One disk, from LEFT to RIGHT, gives:
 *
 * <pre>
 * enter(1, LEFT, RIGHT, MIDDLE)
 *     enter(0, LEFT, MIDDLE, RIGHT)   return
 *     move disk 1 from LEFT to RIGHT
 *     enter(0, MIDDLE, RIGHT, LEFT)   return
 * return
 * </pre>
 */
public final class Solver {
    /** Receives the events of a run as they happen. A lambda receives only the moves. */
    @FunctionalInterface
    public interface Listener {
        default void onEnter(int d, Peg from, Peg to, Peg via) {}

        void onMove(Move move);

        default void onReturn(int d, Peg from, Peg to, Peg via) {}
    }

    private final Listener listener;

    public Solver(Listener listener) {
        this.listener = listener;
    }

    /** Moves d disks from one peg to another, by way of the third. */
    public void hanoi(int d, Peg from, Peg to, Peg via) {
        if (d < 0 || Peg.spare(from, to) != via) {
            throw new IllegalArgumentException("The solver needs 0 or more disks and three different pegs.");
        }
        listener.onEnter(d, from, to, via);
        if (d > 0) {
            hanoi(d - 1, from, via, to);
            listener.onMove(new Move(new Disk(d), from, to));
            hanoi(d - 1, via, to, from);
        }
        listener.onReturn(d, from, to, via);
    }

    /** How many moves d disks take. The two inner calls make equally many, so one of them is counted twice. */
    public static BigInteger countMoves(int d) {
        if (d < 0) {
            throw new IllegalArgumentException("There cannot be " + d + " disks.");
        }
        if (d == 0) {
            return ZERO;
        }
        BigInteger smallerTower = countMoves(d - 1);
        return smallerTower.add(ONE).add(smallerTower);
    }
}
