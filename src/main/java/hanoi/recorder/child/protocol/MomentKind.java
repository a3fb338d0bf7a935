package hanoi.recorder.child.protocol;

/** Why the values were looked at. */
public enum MomentKind {
    /** A recursive call has got its arguments. */
    ENTER,
    /** Another method has got its arguments. */
    START,
    LINE,
    /** A line that an exception or the end of the run cut short. */
    BROKEN_LINE,
    PRINT,
    /** A recursive call ends. */
    RETURN;

    /** Whether the table of lines has a row for it. */
    public boolean isRow() {
        return this != PRINT && this != RETURN;
    }
}
