package hanoi.table;

import static java.math.BigInteger.ZERO;

import hanoi.text.Numbers;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;

/** Some steps in a row, with both ends included. */
public record StepRange(BigInteger first, BigInteger last) {
    public static StepRange only(Step step) {
        return new StepRange(step.number(), step.number());
    }

    /** Reads {@code 5..12}, of which either end may be left out; {@code what} names it in a refusal. */
    public static StepRange parse(String what, String typed, Trace trace) {
        String[] ends = typed.split("\\.\\.", -1);
        if (ends.length != 2) {
            throw new IllegalArgumentException(what + " needs a range such as 5..12, not \"" + typed + "\".");
        }
        BigInteger first = ends[0].isBlank()
                ? ZERO
                : trace.stepAt(Numbers.parse("Each end of " + what, ends[0])).number();
        BigInteger last = ends[1].isBlank()
                ? trace.steps()
                : trace.stepAt(Numbers.parse("Each end of " + what, ends[1])).number();
        if (first.compareTo(last) > 0) {
            throw new IllegalArgumentException(what + " " + typed + " runs backwards. Put the earlier step first.");
        }
        return new StepRange(first, last);
    }
}
