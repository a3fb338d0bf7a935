package hanoi.trace;

import java.util.Locale;

/** What happens in one step. */
public enum Event {
    /** Step 0, the position before the first call. */
    START,
    /** A call begins. */
    ENTER,
    /** The running call prints a line that counts as a move. */
    MOVE,
    /** The running call prints a line that is not a move. */
    PRINT,
    /** The running call ends. Its frame is still on the stack, and is gone at the next step. */
    RETURN;

    /** The word for this event in a dry run, such as {@code enter}. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
