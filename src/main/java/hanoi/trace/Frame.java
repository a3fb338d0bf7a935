package hanoi.trace;

/**
 * A live call at one step.
 *
 * @param file the text that its lines are in. For main it is that of whichever method runs outside the recursion
 * @param line the line that it runs, or at which it waits for the frame above it; 0 for none
 * @param resumeLine where a waiting frame will go on; for the running frame, the same as {@code line}
 */
public record Frame(Call call, SourceFile file, int line, int resumeLine) {
    /** A frame whose lines are in its own method. */
    public Frame(Call call, int line, int resumeLine) {
        this(call, call.method().file(), line, resumeLine);
    }
}
