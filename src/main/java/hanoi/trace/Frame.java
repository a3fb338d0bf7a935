package hanoi.trace;

/**
 * A live call at one step.
 *
 * @param line the line that it runs, or at which it waits for the frame above it; 0 for none
 * @param resumeLine where a waiting frame will go on; for the running frame, the same as {@code line}
 */
public record Frame(Call call, int line, int resumeLine) {}
