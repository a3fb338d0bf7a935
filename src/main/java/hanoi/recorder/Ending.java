package hanoi.recorder;

import hanoi.recorder.child.protocol.StopReason;
import hanoi.source.SourceLine;
import java.util.Optional;

/**
 * How a run ended.
 *
 * @param exception the simple name of the exception that was not caught, or empty
 * @param message the exception's, or the method of Scanner that waits for input
 * @param line where the program was, if that is known
 * @param unrecorded empty unless the run went on after its recording was full
 */
public record Ending(
        StopReason reason,
        String exception,
        String message,
        Optional<SourceLine> line,
        Optional<Unrecorded> unrecorded) {
    /**
     * What is known of a run past the end of its recording.
     *
     * @param calls of the whole run
     * @param lines how many it printed after the recording had ended
     * @param output the start of those lines
     */
    public record Unrecorded(long calls, int lines, String output, boolean hasAllOutput) {}

    public static Ending of(StopReason reason) {
        return new Ending(reason, "", "", Optional.empty(), Optional.empty());
    }

    /** Whether the program came to its end, and all of it was recorded. */
    public boolean isComplete() {
        return reason.isNormal() && unrecorded.isEmpty();
    }
}
