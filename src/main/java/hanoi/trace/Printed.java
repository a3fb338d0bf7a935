package hanoi.trace;

import java.math.BigInteger;

/**
 * One line of output.
 *
 * @param firstStep the first step at which the line can be seen
 * @param move the number of the move that the line announces, or 0 if it is no move
 * @param note how the line's value came about, or empty; never part of the output itself
 */
public record Printed(BigInteger firstStep, String text, BigInteger move, String note) implements Part {
    public boolean isMove() {
        return move.signum() > 0;
    }
}
