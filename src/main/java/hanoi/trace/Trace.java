package hanoi.trace;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntUnaryOperator;

/**
 * A finished run, which can be read in any order. Counts are {@link BigInteger}s because the steps of 61 disks
 * outnumber a {@code long}. A method that is given a number outside the run throws {@link IllegalArgumentException},
 * with a message fit for the person who typed it.
 */
public interface Trace {
    Program program();

    /** The number of the last step. Step 0 is the position before the first call. */
    BigInteger steps();

    /** Visits the steps from {@code first} to {@code last}, both included, in order and without storing them. */
    default void forEachStep(BigInteger first, BigInteger last, Consumer<Step> action) {
        Bounds.check("step", first, BigInteger.ZERO, steps());
        Bounds.check("step", last, BigInteger.ZERO, steps());
        for (BigInteger step = first; step.compareTo(last) <= 0; step = step.add(BigInteger.ONE)) {
            action.accept(stepAt(step));
        }
    }

    Step stepAt(BigInteger number);

    /** The call with this number; 0 is main. */
    Call call(BigInteger number);

    /** The calls that this call makes itself, and those of its lines that are steps, in order. */
    List<Part> partsOf(Call call);

    /** The step that makes this move. Moves are numbered from 1. */
    BigInteger stepOfMove(BigInteger move);

    /** A line of the output. Lines are numbered from 1. */
    Printed line(BigInteger number);

    /** The value of a variable at a step, if it is in scope there. */
    Optional<String> valueOf(Variable variable, Step step);

    /** How many calls the whole run makes. */
    default BigInteger calls() {
        return call(BigInteger.ZERO).innerCalls();
    }

    /** How many moves the whole run makes. */
    default BigInteger moves() {
        return call(BigInteger.ZERO).moves();
    }

    /** The greatest depth that the stack reaches. */
    default int greatestDepth() {
        return call(BigInteger.ZERO).greatestDepth();
    }

    /** A line as far as it has been printed at a step: a program may print it in pieces. */
    default String lineAt(BigInteger number, Step step) {
        return line(number).text();
    }

    /** The depth at each step. Only a trace that stores its steps has this, as it is short enough to scan. */
    default Optional<IntUnaryOperator> storedDepths() {
        return Optional.empty();
    }
}
