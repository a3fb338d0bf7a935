package hanoi.marking.diagnosis;

import hanoi.moves.MoveList;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a call that is passed the wrong count or pegs, and a move that is printed with them. */
final class ArgumentHints {
    /** A call, and the one that made it. */
    private record Pair(int caller, int call) {}

    private final ParameterRoles roles;
    private final SolverMethod recursion;
    private final List<RecordedCall> visits;
    private final PegNames names;
    private final HintPhrases phrases;

    ArgumentHints(ParameterRoles roles, List<RecordedCall> visits, PegNames names) {
        this.roles = roles;
        this.visits = visits;
        this.names = names;
        recursion = roles.recursion();
        phrases = new HintPhrases(roles);
    }

    Optional<SolverAnalysis.Finding> in(RecordedCall visit, RecordedCall.CallAction deed) {
        return roles.jobOf(visit.call())
                .filter(job -> job.disks() > 0)
                .flatMap(job -> visit.errandOf(deed)
                        .flatMap(errand -> deed.move() == null
                                ? ofCall(visit, job, deed, errand)
                                : ofMove(visit, job, deed, deed.move())))
                .map(diagnosis -> new SolverAnalysis.Finding(deed.step(), diagnosis));
    }

    private Optional<Diagnosis> ofMove(RecordedCall visit, Job job, RecordedCall.CallAction deed, MoveList.Entry move) {
        String must = phrases.subject(visit) + " must move disk " + job.disks()
                + route(job.from().peg(), job.to().peg()) + ", but prints a move";
        if (!roles.hasRightPegs(visit, deed)) {
            return Optional.of(new Diagnosis(
                    deed.place(),
                    "The move is printed with the wrong pegs.",
                    must + route(move.from(), move.to()) + ".",
                    "It should print a move from " + job.from().name() + " to "
                            + job.to().name() + "."));
        }
        boolean wrongDisk = move.label() >= 0 && move.disk() != job.disks() && move.label() != job.disks();
        return !wrongDisk
                ? Optional.empty()
                : Optional.of(new Diagnosis(
                        deed.place(),
                        "The move is printed with the wrong disk.",
                        must + " of disk " + move.label() + ".",
                        "The disk that a call moves itself is number " + phrases.count() + "."));
    }

    private Optional<Diagnosis> ofCall(
            RecordedCall visit, Job job, RecordedCall.CallAction deed, RecordedCall.Subtask errand) {
        int disks = errand == RecordedCall.Subtask.MOVE_THE_LARGEST ? 1 : job.disks() - 1;
        int given = recursion.countOf(deed.call()) + roles.extraDisks();
        boolean rightCount = given == disks || (disks == 0 && given < 0);
        if (rightCount && roles.hasRightPegs(visit, deed)) {
            return Optional.empty();
        }
        String task = switch (errand) {
            case CLEAR_THE_WAY -> " must first clear " + HintPhrases.disks(disks) + " out of the way,";
            case MOVE_THE_LARGEST -> " must move its largest disk";
            case BRING_THEM_BACK -> " must end by bringing " + HintPhrases.disks(disks) + " back,";
        };
        Peg from = errand.from(job);
        Peg to = errand.to(job);
        String whichCall = phrases.subject(visit) + task + route(from, to) + " by way of "
                + names.of(Peg.spare(from, to)) + ". It gives that job to call " + deed.call() + ", "
                + recursion.written(deed.call()) + ", which is told to move " + HintPhrases.disks(Math.max(0, given))
                + " from " + passed(deed, roles.from()) + " to " + passed(deed, roles.to())
                + (roles.via() < 0 ? "" : " by way of " + passed(deed, roles.via())) + ".";
        return Optional.of(new Diagnosis(
                deed.place(),
                rightCount ? whatIsWrongWithThePegs(deed) : "A recursive call is passed the wrong number of disks.",
                whichCall,
                "It should be " + phrases.rightCall(errand) + "."));
    }

    /** Told from all the calls that the line makes: each argument is always one of the caller's, or always the same peg. */
    private String whatIsWrongWithThePegs(RecordedCall.CallAction deed) {
        List<Pair> pairs = visits.stream()
                .flatMap(visit -> visit.deeds().stream()
                        .filter(other -> other.move() == null && other.place().equals(deed.place()))
                        .map(other -> new Pair(visit.call(), other.call())))
                .toList();
        List<Integer> pegs = Stream.of(roles.from(), roles.to(), roles.via())
                .filter(parameter -> parameter >= 0)
                .toList();
        List<Integer> sources = pegs.stream()
                .map(parameter -> pegs.stream()
                        .filter(source -> pairs.stream()
                                .allMatch(pair ->
                                        identity(pair.call(), parameter).equals(identity(pair.caller(), source))))
                        .findFirst()
                        .orElse(-1))
                .toList();
        for (int i = 0; i < pegs.size(); i++) {
            int parameter = pegs.get(i);
            if (sources.get(i) < 0
                    && pairs.size() > 1
                    && pairs.stream()
                                    .map(pair -> identity(pair.call(), parameter))
                                    .distinct()
                                    .count()
                            == 1) {
                return "The spare peg is fixed: a recursive call always passes " + passed(deed, parameter)
                        + ", though the spare changes from call to call.";
            }
        }
        // With no parameter for the spare, no order of the two pegs would be right.
        return sources.contains(-1) || roles.via() < 0
                ? "A recursive call is passed the wrong pegs."
                : Set.copyOf(sources).size() < sources.size()
                        ? "A recursive call passes one peg twice, and leaves another out."
                        : "A recursive call passes its pegs in the wrong order: its arguments are exchanged.";
    }

    private String identity(int call, int parameter) {
        return recursion.recording.identities(call).get(parameter);
    }

    private String passed(RecordedCall.CallAction deed, int parameter) {
        Peg peg = roles.pegOf(deed.call(), parameter);
        return peg == null ? recursion.recording.arguments(deed.call()).get(parameter) : names.of(peg);
    }

    private String route(Peg from, Peg to) {
        return " from " + names.of(from) + " to " + names.of(to);
    }
}
