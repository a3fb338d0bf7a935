package hanoi.puzzle;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;

import hanoi.trace.Bounds;
import java.math.BigInteger;
import java.util.List;
import java.util.stream.Stream;

/**
 * A call of the {@link Solver}, whose position in the run is calculated and not played. A call's number of steps
 * depends only on d, so we can skip a finished call by adding that number. One walk down from the root then reaches any
 * call, step or move.
 */
record SolverCall(
        int d,
        Peg from,
        Peg to,
        Peg via,
        int depth,
        BigInteger number,
        BigInteger caller,
        BigInteger enterStep,
        BigInteger movesBefore) {
    /** The steps, calls and moves of one call, including the call itself. */
    record Size(BigInteger steps, BigInteger calls, BigInteger moves) {}

    // The base case is an enter and a return. Any other call adds a move and two calls of the next size down.
    private static final List<Size> SIZES = Stream.iterate(
                    new Size(TWO, ONE, ZERO),
                    inner -> new Size(twicePlus(inner.steps, 3), twicePlus(inner.calls, 1), twicePlus(inner.moves, 1)))
            .limit(Puzzle.MOST_DISKS + 1)
            .toList();

    static SolverCall root(Puzzle puzzle) {
        return new SolverCall(puzzle.disks(), puzzle.from(), puzzle.to(), puzzle.via(), 1, ONE, ZERO, ONE, ZERO);
    }

    Size size() {
        return SIZES.get(d);
    }

    /** {@code hanoi(d - 1, from, via, to)}, which moves the smaller disks out of the way. */
    SolverCall first() {
        return new SolverCall(
                d - 1, from, via, to, depth + 1, number.add(ONE), number, enterStep.add(ONE), movesBefore);
    }

    /** {@code hanoi(d - 1, via, to, from)}, which follows the move. */
    @SuppressWarnings("ArgumentSelectionDefectChecker") // exchanging the pegs is the point
    SolverCall second() {
        BigInteger step = moveStep().add(ONE);
        return new SolverCall(d - 1, via, to, from, depth + 1, secondNumber(), number, step, moveNumber());
    }

    Move move() {
        return new Move(new Disk(d), from, to);
    }

    BigInteger moveStep() {
        return enterStep.add(SIZES.get(d - 1).steps).add(ONE);
    }

    BigInteger moveNumber() {
        return movesBefore.add(SIZES.get(d - 1).moves).add(ONE);
    }

    BigInteger secondNumber() {
        return number.add(SIZES.get(d - 1).calls).add(ONE);
    }

    BigInteger returnStep() {
        return enterStep.add(size().steps).subtract(ONE);
    }

    /** Finds the call with this number. Call it on the root. */
    SolverCall findCall(BigInteger wanted) {
        Bounds.check("call", wanted, ONE, size().calls);
        SolverCall call = this;
        while (!call.number.equals(wanted)) {
            call = wanted.compareTo(call.secondNumber()) < 0 ? call.first() : call.second();
        }
        return call;
    }

    /** Finds the call that makes the move with this number. Call it on the root. */
    SolverCall findMover(BigInteger move) {
        Bounds.check("move", move, ONE, size().moves);
        SolverCall call = this;
        while (!call.moveNumber().equals(move)) {
            call = move.compareTo(call.moveNumber()) < 0 ? call.first() : call.second();
        }
        return call;
    }

    private static BigInteger twicePlus(BigInteger value, int more) {
        return value.shiftLeft(1).add(BigInteger.valueOf(more));
    }
}
