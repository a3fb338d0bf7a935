package hanoi.grading.hanoi;

import hanoi.hints.Diagnosis;
import hanoi.moves.MoveList;
import hanoi.moves.recorded.ParameterRoles;
import hanoi.moves.recorded.RecordedCall;
import hanoi.moves.recorded.SolverMethod;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.source.syntax.CallEdit;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Finds a call that is passed the wrong count or pegs, and a move that is printed with them. */
final class ArgumentHints {
    /** A call, and the one that made it. */
    private record Pair(int caller, int call) {}

    private final ParameterRoles roles;
    private final SolverMethod solver;
    private final List<RecordedCall> calls;
    private final PegNames names;
    private final Trace trace;
    private final HintPhrases phrases;

    ArgumentHints(ParameterRoles roles, List<RecordedCall> calls, PegNames names, Trace trace) {
        this.trace = trace;
        this.roles = roles;
        this.calls = calls;
        this.names = names;
        solver = roles.solver();
        phrases = new HintPhrases(roles);
    }

    Optional<Hint> in(RecordedCall caller, RecordedCall.CallAction action) {
        Job job = roles.jobOf(caller.number()).orElse(null);
        Optional<RecordedCall.Subtask> subtask = caller.subtaskOf(action);
        if (job == null || job.disks() <= 0 || subtask.isEmpty()) {
            return Optional.empty();
        }
        return action.move() == null
                ? ofCall(caller, job, action, subtask.get())
                : ofMove(caller, job, action, action.move()).map(Hint::of);
    }

    private Optional<Diagnosis> ofMove(
            RecordedCall caller, Job job, RecordedCall.CallAction action, MoveList.Entry move) {
        String must = phrases.subject(caller) + " must move disk " + job.disks()
                + route(job.from().peg(), job.to().peg()) + ", but prints a move";
        if (!roles.hasRightPegs(caller, action)) {
            return Optional.of(new Diagnosis(
                    action.line(),
                    "The move is printed with the wrong pegs.",
                    must + route(move.from(), move.to()) + ".",
                    "It should print a move from " + job.from().name() + " to "
                            + job.to().name() + "."));
        }
        boolean wrongDisk = move.label() >= 0 && move.disk() != job.disks() && move.label() != job.disks();
        if (!wrongDisk) {
            return Optional.empty();
        }
        return Optional.of(new Diagnosis(
                action.line(),
                "The move is printed with the wrong disk.",
                must + " of disk " + move.label() + ".",
                "The disk that a call moves itself is number " + phrases.count() + "."));
    }

    private Optional<Hint> ofCall(
            RecordedCall caller, Job job, RecordedCall.CallAction action, RecordedCall.Subtask subtask) {
        int disks = subtask == RecordedCall.Subtask.MOVE_LARGEST ? 1 : job.disks() - 1;
        int given = solver.countOf(action.number()) + roles.extraDisks();
        boolean rightCount = given == disks || (disks == 0 && given < 0);
        if (rightCount && roles.hasRightPegs(caller, action)) {
            return Optional.empty();
        }
        String task = switch (subtask) {
            case MOVE_ASIDE -> " must first clear " + HintPhrases.disks(disks) + " out of the way,";
            case MOVE_LARGEST -> " must move its largest disk";
            case MOVE_BACK -> " must end by bringing " + HintPhrases.disks(disks) + " back,";
        };
        Peg from = subtask.from(job);
        Peg to = subtask.to(job);
        String whichCall = phrases.subject(caller) + task + route(from, to) + " by way of "
                + names.of(Peg.spare(from, to)) + ". It gives that job to call " + action.number() + ", "
                + trace.call(BigInteger.valueOf(action.number())).written() + ", which is told to move "
                + HintPhrases.disks(Math.max(0, given))
                + " from " + passed(action, roles.from()) + " to " + passed(action, roles.to())
                + (roles.via() < 0 ? "" : " by way of " + passed(action, roles.via())) + ".";
        String what = rightCount ? describePegMistake(action) : "A recursive call is passed the wrong number of disks.";
        String advice = "Compare what this call is passed with the job that it should do.";
        int earlier = (int) caller.actions().stream()
                .filter(other ->
                        other.move() == null && other.line().equals(action.line()) && other.step() < action.step())
                .count();
        return Optional.of(new Hint(
                new Diagnosis(action.line(), what, whichCall, advice),
                phrases.rightCall(subtask, CallEdit.Place.INSTEAD, action.line(), earlier)));
    }

    /** Compares all the calls from this line. Each argument is always one of the caller's, or always the same peg. */
    private String describePegMistake(RecordedCall.CallAction action) {
        List<Pair> pairs = new ArrayList<>();
        for (RecordedCall caller : calls) {
            caller.actions().stream()
                    .filter(other -> other.move() == null && other.line().equals(action.line()))
                    .forEach(other -> pairs.add(new Pair(caller.number(), other.number())));
        }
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
                return "The spare peg is fixed: a recursive call always passes " + passed(action, parameter)
                        + ", though the spare changes from call to call.";
            }
        }
        // With no parameter for the spare, no order of the two pegs would be right.
        if (sources.contains(-1) || roles.via() < 0) {
            return "A recursive call is passed the wrong pegs.";
        }
        return Set.copyOf(sources).size() < sources.size()
                ? "A recursive call passes one peg twice, and leaves another out."
                : "A recursive call passes its pegs in the wrong order: its arguments are exchanged.";
    }

    private String identity(int call, int parameter) {
        return solver.recording.identities(call).get(parameter);
    }

    private String passed(RecordedCall.CallAction action, int parameter) {
        Peg peg = roles.pegOf(action.number(), parameter);
        return peg == null ? solver.recording.arguments(action.number()).get(parameter) : names.of(peg);
    }

    private String route(Peg from, Peg to) {
        return " from " + names.of(from) + " to " + names.of(to);
    }
}
