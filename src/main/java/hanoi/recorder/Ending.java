package hanoi.recorder;

import hanoi.recorder.child.StopReason;
import hanoi.source.SourceLine;
import java.util.Optional;

/**
 * How a run ended.
 *
 * @param detail the exception and its message, or empty
 * @param line where the program was, if that is known
 */
public record Ending(StopReason reason, String detail, Optional<SourceLine> line) {}
