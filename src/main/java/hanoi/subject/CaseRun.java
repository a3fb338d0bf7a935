package hanoi.subject;

import hanoi.recorder.Recording;
import hanoi.recorder.ValueSlot;
import hanoi.trace.Trace;
import hanoi.values.ValueTree;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * One case's run.
 *
 * @param values its result, arguments and static fields. Empty unless a call returned
 */
public record CaseRun(Recording recording, RunOutcome outcome, Map<ValueSlot, ValueTree> values) {
    /** What the program printed, without typed input and without standard error. */
    public String output() {
        StringBuilder text = new StringBuilder();
        for (int piece = 0; piece < recording.pieces(); piece++) {
            if (!recording.isInputOrError(piece)) {
                text.append(recording.piece(piece)).append(recording.endsLine(piece) ? "\n" : "");
            }
        }
        recording.ending().unrecorded().ifPresent(rest -> text.append(rest.output()));
        return text.toString();
    }

    /** Without the spaces at the end of each line, and the blank lines at the end. */
    public String trimmedOutput() {
        return output().lines()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
    }

    /** Whether a recursive method was called while one was running. */
    public boolean recurses() {
        return IntStream.rangeClosed(1, recording.calls()).anyMatch(call -> recording.callerOf(call) > 0);
    }

    public boolean lacksOutput() {
        return recording
                .ending()
                .unrecorded()
                .filter(rest -> !rest.hasAllOutput())
                .isPresent();
    }

    /** Whether its values or its output are past a limit, so that they cannot be compared. */
    public boolean isTooLarge() {
        return lacksOutput() || values.values().stream().anyMatch(ValueTree::isCut);
    }

    public Trace trace() {
        return recording.trace(piece -> 0);
    }
}
