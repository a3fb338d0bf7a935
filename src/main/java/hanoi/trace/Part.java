package hanoi.trace;

import java.math.BigInteger;

/** One thing that a call does: it makes another call, or it prints a line. */
public sealed interface Part permits Call, Printed {
    /** The step at which this begins. */
    BigInteger firstStep();
}
