package hanoi.marking.diagnosis;

import hanoi.moves.MoveList;
import hanoi.trace.Trace;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds each of a solver's first calls to its own job, and finds the earliest thing that one did wrong. */
public final class Review {
    /** A diagnosis, and the step at which what it says happens. */
    record Finding(int step, Diagnosis diagnosis) {}

    private static final int ENOUGH_OF_A_RIGHT_RUN = 12;

    private final Roles roles;
    private final List<Visit> visits;
    private final MoveList list;

    private Review(Roles roles, List<Visit> visits, MoveList list) {
        this.roles = roles;
        this.visits = visits;
        this.list = list;
    }

    /** Nothing, if the method's parameters are not a count and pegs. */
    public static Optional<Review> of(Recursion recursion, Trace trace, MoveList list, boolean solved) {
        int extraDisks = solved
                        && recursion.countOf(recursion.firstCall()) == list.disks() - 1
                        && recursion.outermostCalls().length == 1
                ? 1
                : 0;
        List<Visit> visits = recursion.calls.stream()
                .limit(solved ? ENOUGH_OF_A_RIGHT_RUN : Long.MAX_VALUE)
                .filter(call -> recursion.countOf(call) != Recursion.NO_COUNT)
                .map(call -> Visit.of(call, recursion.countOf(call) + extraDisks, recursion, trace, list))
                .toList();
        return new RoleGuess(recursion, list, visits, extraDisks)
                .best(solved)
                .map(roles -> new Review(roles, visits, list));
    }

    public Roles roles() {
        return roles;
    }

    public Optional<Diagnosis> diagnose() {
        boolean printsAsItGoes =
                visits.stream().anyMatch(visit -> visit.pattern().contains("M"));
        WrongOrder order = new WrongOrder(roles, printsAsItGoes);
        WrongJob job = new WrongJob(roles, visits, list.names());
        return visits.stream()
                .flatMap(visit -> Stream.concat(
                        order.in(visit).stream(), visit.deeds().stream().flatMap(deed -> job.in(visit, deed).stream())))
                .min(Comparator.comparingInt(Finding::step))
                .map(Finding::diagnosis)
                .or(() -> new GatheredMoves(roles, list).diagnose(visits.get(0)));
    }
}
