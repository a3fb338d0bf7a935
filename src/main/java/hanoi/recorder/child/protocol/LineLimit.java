package hanoi.recorder.child.protocol;

/** Why lines and values stop being recorded, while the calls go on. */
public enum LineLimit {
    LINES,
    /** The values take too much memory, or too long to compare. */
    DATA,
    /** A second thread has started, and could change anything at any time. */
    THREADS,
    /** The program could not be instrumented to record its lines. */
    PROGRAM,
    /** The calls and the output are no longer recorded either. */
    CALLS;

    public static final int MAX_LINES = 1_200_000;
}
