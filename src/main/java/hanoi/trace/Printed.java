package hanoi.trace;

import java.math.BigInteger;

/**
 * One line of output.
 *
 * @param firstStep the first step at which the line can be seen
 * @param note how the line's value came about, or empty; never part of the output itself
 */
public record Printed(BigInteger firstStep, String text, String note) implements Part {}
