package hanoi.marking.diagnosis;

import hanoi.moves.MoveList;
import hanoi.trace.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds each of a solver's first calls to its own job, and finds the earliest thing that one did wrong. */
public final class SolverAnalysis {
    /** A diagnosis, and the step at which what it says happens. */
    record Finding(int step, Diagnosis diagnosis) {}

    private static final int ENOUGH_OF_A_RIGHT_RUN = 12;

    private final ParameterRoles roles;
    private final List<RecordedCall> calls;
    private final MoveList list;

    private SolverAnalysis(ParameterRoles roles, List<RecordedCall> calls, MoveList list) {
        this.roles = roles;
        this.calls = calls;
        this.list = list;
    }

    /** Nothing, if the method's parameters are not a count and pegs. */
    public static Optional<SolverAnalysis> of(SolverMethod recursion, Trace trace, MoveList list, boolean solved) {
        int extraDisks = solved
                        && recursion.countOf(recursion.firstCall()) == list.disks() - 1
                        && recursion.outermostCalls().length == 1
                ? 1
                : 0;
        List<RecordedCall> calls = recursion.calls.stream()
                .limit(solved ? ENOUGH_OF_A_RIGHT_RUN : Long.MAX_VALUE)
                .filter(call -> recursion.countOf(call) != SolverMethod.NO_COUNT)
                .map(call -> RecordedCall.of(call, recursion.countOf(call) + extraDisks, recursion, trace, list))
                .toList();
        return new RoleFinder(recursion, list, calls, extraDisks)
                .best(solved)
                .map(roles -> new SolverAnalysis(roles, calls, list));
    }

    public ParameterRoles roles() {
        return roles;
    }

    public Optional<Diagnosis> diagnose() {
        boolean printsAsItGoes =
                calls.stream().anyMatch(visit -> visit.pattern().contains("M"));
        OrderHints order = new OrderHints(roles, printsAsItGoes);
        ArgumentHints job = new ArgumentHints(roles, calls, list.names());
        return calls.stream()
                .flatMap(visit -> Stream.concat(
                        order.in(visit).stream(),
                        visit.actions().stream().flatMap(action -> job.in(visit, action).stream())))
                .min(Comparator.comparingInt(Finding::step))
                .map(Finding::diagnosis)
                .or(() -> new BufferedOutputHint(roles, list).diagnose(calls.get(0)));
    }
}
