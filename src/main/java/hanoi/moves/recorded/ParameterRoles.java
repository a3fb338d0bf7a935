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
public record ParameterRoles(SolverMethod recursion, int from, int to, int via, Map<String, Peg> pegs, int extraDisks) {
    /** What a call is asked to do, unless its arguments are not three different pegs. */
    public Optional<Job> jobOf(int call) {
        if (recursion.countOf(call) == SolverMethod.NO_COUNT) {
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
                recursion.countOf(call) + extraDisks,
                new Job.Role(recursion.nameOf(from), source),
                new Job.Role(recursion.nameOf(to), target),
                new Job.Role(via < 0 ? "(spare)" : recursion.nameOf(via), Peg.spare(source, target))));
    }

    /** The whole puzzle, as the first call is given it. */
    public Optional<Job> firstJob() {
        return jobOf(recursion.firstCall());
    }

    @Nullable
    public Peg pegOf(int call, int parameter) {
        return pegs.get(recursion.recording.identities(call).get(parameter));
    }

    /** Whether a deed goes between the pegs that its errand needs. Any pegs will do for no disks. */
    public boolean hasRightPegs(RecordedCall visit, RecordedCall.CallAction action) {
        Optional<Job> job = jobOf(visit.number());
        Optional<RecordedCall.Subtask> subtask = visit.subtaskOf(action);
        if (job.isEmpty() || subtask.isEmpty() || (action.move() == null && visit.disks() <= 1)) {
            return true;
        }
        Peg source = subtask.get().from(job.get());
        Peg target = subtask.get().to(job.get());
        if (action.move() != null) {
            return action.move().from() == source && action.move().to() == target;
        }
        // One disk needs no spare, and programs pass anything for it.
        boolean needsSpare = via >= 0 && visit.disks() > 2 && subtask.get() != RecordedCall.Subtask.MOVE_LARGEST;
        return pegOf(action.number(), from) == source
                && pegOf(action.number(), to) == target
                && (!needsSpare || pegOf(action.number(), via) == Peg.spare(source, target));
    }
}
