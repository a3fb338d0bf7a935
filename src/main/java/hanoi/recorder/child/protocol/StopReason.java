package hanoi.recorder.child.protocol;

/** Why a run ended. */
public enum StopReason {
    FINISHED,
    /** The program called {@code System.exit}. */
    EXITED,
    EXCEPTION,
    STACK_OVERFLOW,
    OUT_OF_MEMORY,
    OUT_OF_TIME,

    TOO_MUCH_OUTPUT,
    /** A case of an exercise has used up the calls and the rounds of loops that it was given. */
    TOO_MANY_STEPS,
    NEEDS_INPUT,
    /** The program has called a drawing method that we do not have. The message names it. */
    UNSUPPORTED,
    /** The child JVM ended without sending a reason. */
    LOST;

    /** Enough for the 2,097,151 calls of 20 disks. */
    public static final int MAX_CALLS = 2_200_000;
    /** About where an ordinary JVM's stack runs out too. */
    public static final int MAX_DEPTH = 20_000;

    public static final int MAX_PIECES = 2_000_000;
    /** After its recording has ended, a run may print this many lines more. With more, an endless loop would keep its user waiting. */
    public static final int MAX_UNRECORDED_LINES = 5_000_000;

    public static final int MAX_TEXT_MB = 48;
    public static final int MAX_HEAP_MB = 256;

    public boolean isNormal() {
        return this == FINISHED || this == EXITED;
    }

    /** Whether the JVM can run another program afterwards. */
    public boolean leavesJvmUsable() {
        return this == FINISHED
                || this == NEEDS_INPUT
                || this == EXCEPTION
                || this == STACK_OVERFLOW
                || this == TOO_MANY_STEPS;
    }
}
