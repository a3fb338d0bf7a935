package hanoi.grading.hanoi;

import hanoi.hints.Diagnosis;
import hanoi.moves.MoveList;
import hanoi.moves.recorded.ParameterRoles;
import hanoi.moves.recorded.RecordedRun;
import hanoi.moves.recorded.SolverAnalysis;
import hanoi.moves.recorded.SolverMethod;
import hanoi.puzzle.Job;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Solver;
import hanoi.source.SourceLine;
import hanoi.source.syntax.CallEdit;
import hanoi.subject.Status;
import hanoi.table.Wording;
import hanoi.text.Numbers;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Hints for a solver that may be right, but is given the wrong job by the call that starts it. */
final class FirstCallHints {
    /** A taller tower has more calls or lines than a run may have. */
    static final int MAX_DISKS_THAT_FINISH = 20;

    private final RecordedRun recorded;
    private final SolverMethod solver;
    private final SourceLine line;
    private final String call;

    private FirstCallHints(RecordedRun recorded, SolverMethod solver) {
        this.recorded = recorded;
        this.solver = solver;
        line = solver.recording.lineOfCall(solver.firstCall());
        call = Wording.subject(recorded.run().trace().call(BigInteger.valueOf(solver.firstCall())));
    }

    static Optional<Hint> of(RecordedRun recorded, Status status) {
        if (!recorded.callsItsSolver()) {
            return Optional.empty();
        }
        FirstCallHints hints = new FirstCallHints(recorded, recorded.solver().orElseThrow());
        return hints.noDisks()
                .or(() -> status == Status.ENDLESS ? hints.tooTall() : Optional.empty())
                .or(hints::onePegTwice)
                .or(hints::otherTask);
    }

    private Optional<Hint> noDisks() {
        int count = solver.countOf(solver.firstCall());
        if (count > 0
                || count == SolverMethod.NO_COUNT
                || recorded.moves().isPresent()
                || solver.outermostCalls().length > 1) {
            return Optional.empty();
        }
        return hint(
                "The solver is started with " + count + " disks, so there is nothing to move.",
                call + " is the first call, and its " + solver.countName() + " is " + count + ".",
                "Give the number of disks a value of 1 or more before this call.");
    }

    private Optional<Hint> tooTall() {
        int count = solver.countOf(solver.firstCall());
        boolean isRightSoFar = recorded.moves().isEmpty()
                ? solver.recording.calls() > 2L * count
                : recorded.moves().get().isLegal();
        if (count < MAX_DISKS_THAT_FINISH || !isRightSoFar) {
            return Optional.empty();
        }
        String moves =
                count <= Puzzle.MOST_DISKS ? Numbers.withCommas(Solver.countMoves(count)) : "2^" + count + " - 1";
        return hint(
                "The tower is too tall to finish here. No mistake was seen in the part that ran.",
                call + " has " + HintPhrases.disks(count) + " to move, and that takes " + moves + " moves.",
                "Start it with fewer disks, such as 5.");
    }

    private Optional<Hint> onePegTwice() {
        if (!solver.repeatsAPegAmong(solver.pegParameters())) {
            return Optional.empty();
        }
        return hint(
                "The first call passes one peg twice, and leaves another out.",
                call + " is the first call.",
                "The source, the target and the spare must be three different pegs.");
    }

    /** The solver does what it is told, but the task has another start, target or height. */
    private Optional<Hint> otherTask() {
        SolverAnalysis analysis = recorded.analysis().get().orElse(null);
        if (analysis == null
                || HintFinder.inMoves(analysis, recorded.run().trace()).isPresent()
                || solver.outermostCalls().length > 1) {
            return Optional.empty();
        }
        MoveList list = recorded.moves().orElseThrow().list();
        ParameterRoles roles = analysis.roles();
        Job job = roles.firstJob().orElseThrow();
        if (job.disks() != list.disks()) {
            return hint(
                    "The first call is given the wrong number of disks.",
                    call + " is told to move " + HintPhrases.disks(job.disks()) + ", but the tower has " + list.disks()
                            + ".",
                    "Pass the number of disks itself here.");
        }
        Peg target = list.targets().contains(job.to().peg())
                ? job.to().peg()
                : list.targets().get(0);
        if (job.from().peg() == list.start() && job.to().peg() == target) {
            return Optional.empty();
        }
        PegNames names = list.names();
        Diagnosis diagnosis = new Diagnosis(
                line,
                "The method may be right, but the first call passes its pegs in the wrong order.",
                call + " is told to move the tower from " + names.of(job.from().peg()) + " to "
                        + names.of(job.to().peg()) + ", but it has to go from " + names.of(list.start()) + " to "
                        + names.of(target) + ".",
                "Compare the order of its pegs with the method's parameters.");
        if (roles.via() < 0) {
            return Optional.of(Hint.of(diagnosis));
        }
        Map<Peg, Integer> passed = Map.of(
                job.from().peg(),
                roles.from(),
                job.to().peg(),
                roles.to(),
                job.via().peg(),
                roles.via());
        Map<Integer, String> arguments = new HashMap<>();
        arguments.put(roles.from(), "#" + passed.get(list.start()));
        arguments.put(roles.to(), "#" + passed.get(target));
        arguments.put(roles.via(), "#" + passed.get(Peg.spare(list.start(), target)));
        return Optional.of(new Hint(
                diagnosis,
                List.of(new CallEdit(
                        CallEdit.Place.INSTEAD, line, solver.method.method().name(), 0, arguments))));
    }

    private Optional<Hint> hint(String what, String whichCall, String advice) {
        return Optional.of(Hint.of(new Diagnosis(line, what, whichCall, advice)));
    }
}
