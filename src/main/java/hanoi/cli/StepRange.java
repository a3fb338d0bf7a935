package hanoi.cli;

import static java.math.BigInteger.ZERO;

import hanoi.table.Numbers;
import hanoi.trace.Trace;
import java.math.BigInteger;

/** The value of {@code --steps}: both ends are included, and either may be left out. */
record StepRange(BigInteger first, BigInteger last) {
    static StepRange parse(String typed, Trace trace) {
        String[] ends = typed.split("\\.\\.", -1);
        if (ends.length != 2) {
            throw new IllegalArgumentException("--steps needs a range such as 5..12, not \"" + typed + "\".");
        }
        BigInteger first = ends[0].isBlank() ? ZERO : stepIn(trace, ends[0]);
        BigInteger last = ends[1].isBlank() ? trace.steps() : stepIn(trace, ends[1]);
        if (first.compareTo(last) > 0) {
            throw new IllegalArgumentException("--steps " + typed + " runs backwards. Put the earlier step first.");
        }
        return new StepRange(first, last);
    }

    private static BigInteger stepIn(Trace trace, String typed) {
        return trace.stepAt(Numbers.parse("Each end of --steps", typed)).number();
    }
}
