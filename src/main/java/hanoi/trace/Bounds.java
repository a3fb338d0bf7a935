package hanoi.trace;

import java.math.BigInteger;

/** Checks that a number is inside a run, with the same message for every kind of {@link Trace}. */
public final class Bounds {
    private Bounds() {}

    public static void check(String thing, BigInteger number, BigInteger first, BigInteger last) {
        if (number.compareTo(first) < 0 || number.compareTo(last) > 0) {
            throw new IllegalArgumentException("There is no %s %s: the %ss of this run go from %s to %s."
                    .formatted(thing, number, thing, first, last));
        }
    }
}
