package hanoi.recorder;

import hanoi.recorder.child.Console;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.source.SourceLine;
import hanoi.trace.SourceFile;
import java.util.Map;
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

    /** From the texts that the child has sent. */
    static Ending of(
            StopReason reason,
            String exception,
            String sent,
            Optional<SourceLine> line,
            Optional<Unrecorded> unrecorded) {
        String whole = sent.replace(Console.class.getName(), java.io.Console.class.getName());
        // A finished run's message is what its typed call returned.
        String message = reason == StopReason.FINISHED ? whole : whole.replaceAll("\\p{Cc}+", " ");
        return new Ending(reason, exception, message, line, unrecorded);
    }

    /** How a case of an exercise ended. {@code files} has the source of each class. */
    public static Ending of(CaseReply.End end, Map<String, SourceFile> files) {
        String exception = end.exceptions().stream().findFirst().orElse("");
        return of(end.reason(), exception, end.message(), lineIn(files, end.className(), end.line()), Optional.empty());
    }

    static Optional<SourceLine> lineIn(Map<String, SourceFile> files, String className, int line) {
        return Optional.ofNullable(files.get(className.replace('.', '/'))).map(file -> new SourceLine(file, line));
    }

    /** Whether the program came to its end, and all of it was recorded. */
    public boolean isComplete() {
        return reason.isNormal() && unrecorded.isEmpty();
    }
}
