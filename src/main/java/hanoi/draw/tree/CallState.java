package hanoi.draw.tree;

import hanoi.trace.Call;
import hanoi.trace.Part;
import hanoi.trace.Step;

/** Whether a call or a printed line is finished, live, running or still to come. */
public enum CallState {
    FINISHED,
    /** On the stack, waiting for a call that it made. */
    LIVE,
    RUNNING,
    FUTURE;

    public static CallState of(Part part, Step step) {
        int begun = step.number().compareTo(part.firstStep());
        if (begun < 0) {
            return FUTURE;
        }
        if (!(part instanceof Call call)) {
            return begun == 0 ? RUNNING : FINISHED;
        }
        if (step.number().compareTo(call.lastStep()) > 0) {
            return FINISHED;
        }
        return call.depth() == step.depth() ? RUNNING : LIVE;
    }

    public boolean isOnStack() {
        return this == LIVE || this == RUNNING;
    }
}
