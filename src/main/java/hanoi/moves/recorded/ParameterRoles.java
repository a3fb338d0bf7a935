package hanoi.moves.recorded;

import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Which of the solver's parameters are the source, the target and the spare, and which peg each value stands for.
 *
 * @param via -1 for a method that works out the spare itself
 * @param extraDisks 1 for a method that counts its disks from 0
 */
public record ParameterRoles(SolverMethod solver, int from, int to, int via, Map<String, Peg> pegs, int extraDisks) {
    /** What a call is asked to do, unless its arguments are not three different pegs. */
    public Optional<Job> jobOf(int call) {
        if (solver.countOf(call) == SolverMethod.NO_COUNT) {
            return Optional.empty();
        }
        Peg source = pegOf(call, from);
        Peg target = pegOf(call, to);
        if (source == null
                || target == null
                || source == target
                || (via >= 0 && pegOf(call, via) != Peg.spare(source, target))) {
            return Optional.empty();
        }
        return Optional.of(new Job(
                solver.countOf(call) + extraDisks,
                new Job.Role(solver.nameOf(from), source),
                new Job.Role(solver.nameOf(to), target),
                new Job.Role(via < 0 ? "(spare)" : solver.nameOf(via), Peg.spare(source, target))));
    }

    /** The whole puzzle, as the first call is given it. */
    public Optional<Job> firstJob() {
        return jobOf(solver.firstCall());
    }

    @Nullable
    public Peg pegOf(int call, int parameter) {
        return pegs.get(solver.recording.identities(call).get(parameter));
    }

    /**
     * Whether a call or a move uses the pegs that the textbook solution uses there. Inside hanoi(3, A, C, B), the first
     * call must go from A to B. A call with 0 disks always passes.
     */
    public boolean hasRightPegs(RecordedCall caller, RecordedCall.CallAction action) {
        Optional<Job> job = jobOf(caller.number());
        Optional<RecordedCall.Subtask> subtask = caller.subtaskOf(action);
        if (job.isEmpty() || subtask.isEmpty() || (action.move() == null && caller.disks() <= 1)) {
            return true;
        }
        Peg source = subtask.get().from(job.get());
        Peg target = subtask.get().to(job.get());
        if (action.move() != null) {
            return action.move().from() == source && action.move().to() == target;
        }
        // One disk needs no spare, and programs pass anything for it.
        boolean needsSpare = via >= 0 && caller.disks() > 2 && subtask.get() != RecordedCall.Subtask.MOVE_LARGEST;
        return pegOf(action.number(), from) == source
                && pegOf(action.number(), to) == target
                && (!needsSpare || pegOf(action.number(), via) == Peg.spare(source, target));
    }
}
