package hanoi.moves.recorded;

import hanoi.moves.MoveList;
import hanoi.puzzle.Job;
import hanoi.trace.Call;
import hanoi.trace.Trace;
import java.util.List;
import java.util.Optional;

/** A solver's first calls, and which of its parameters stands for which peg. */
public record SolverAnalysis(ParameterRoles roles, List<RecordedCall> calls, MoveList list) {
    private static final int CALLS_OF_A_CORRECT_RUN = 12;

    /** Empty if the method's parameters are not a count and pegs. */
    public static Optional<SolverAnalysis> of(SolverMethod solver, Trace trace, MoveList list, boolean finished) {
        boolean countsFromZero = finished
                && solver.countOf(solver.firstCall()) == list.disks() - 1
                && solver.outermostCalls().length == 1;
        int extraDisks = countsFromZero ? 1 : 0;
        List<RecordedCall> calls = solver.calls.stream()
                .limit(finished ? CALLS_OF_A_CORRECT_RUN : Long.MAX_VALUE)
                .filter(call -> solver.countOf(call) != SolverMethod.NO_COUNT)
                .map(call -> RecordedCall.of(call, solver.countOf(call) + extraDisks, solver, trace, list))
                .toList();
        return new RoleFinder(solver, list, calls, extraDisks)
                .best(finished)
                .map(roles -> new SolverAnalysis(roles, calls, list));
    }

    public Optional<Job> jobOf(Call call) {
        return call.isMain() ? roles.firstJob() : roles.jobOf(call.number().intValue());
    }
}
