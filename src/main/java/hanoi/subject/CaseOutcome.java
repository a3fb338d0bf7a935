package hanoi.subject;

import hanoi.drawing.FinalPicture;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.util.Lazy;
import hanoi.values.ValueTree;
import java.util.List;
import java.util.Map;

/** How one case of an exercise ended. */
public sealed interface CaseOutcome {
    /**
     * The call has returned, or the program has come to its end.
     *
     * @param before the arguments and the wanted fields, by their names in a {@link CaseReply}
     * @param after the same after the call, and the result
     * @param output without the spaces at the end of each line, and the blank lines at the end
     * @param isWhole false if its values or its output are past a limit, so that they cannot be compared
     */
    record Returned(
            Map<String, ValueTree> before,
            Map<String, ValueTree> after,
            String output,
            FinalPicture drawn,
            boolean isWhole,
            Checked checked)
            implements CaseOutcome {
        public boolean hasChanged(String name) {
            return before.containsKey(name) && !before.get(name).equals(after.get(name));
        }
    }

    /** Whether the teacher's own method accepts the result, given the arguments as they were before the call, and as they are after it. */
    record Checked(boolean withOldArguments, boolean withNewArguments) {}

    /** An exception was not caught. {@code types} has the simple names of its class and the superclasses. Explaining it may take a parse of the source. */
    record Threw(List<String> types, Lazy<RunOutcome> how) implements CaseOutcome {}

    /** It has reached a limit, or waits for input. */
    record Stopped(StopReason reason, RunOutcome how, String output) implements CaseOutcome {}
}
