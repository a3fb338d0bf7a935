package hanoi.grading.hanoi;

import hanoi.hints.Diagnosis;
import hanoi.moves.recorded.MoveOrder;
import hanoi.moves.recorded.RecordedCall;
import hanoi.moves.recorded.SolverAnalysis;
import hanoi.moves.recorded.SolverMethod;
import hanoi.recorder.Recording;
import hanoi.source.SourceLine;
import hanoi.source.syntax.CallEdit;
import hanoi.source.syntax.JavaSource;
import hanoi.table.Wording;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds why a Hanoi solver is wrong. It checks each of the first calls against its job, and takes the earliest mistake. */
public final class HintFinder {
    /** A hint, and the step at which the mistake shows. */
    record Finding(int step, Hint hint) {}

    private static final int LINES_SEARCHED = 5;

    private HintFinder() {}

    static Optional<Hint> inMoves(SolverAnalysis analysis, Trace trace) {
        List<RecordedCall> calls = analysis.calls();
        boolean printsAsItGoes = calls.stream().anyMatch(call -> call.pattern().contains("M"));
        OrderHints order = new OrderHints(analysis.roles(), printsAsItGoes);
        ArgumentHints arguments =
                new ArgumentHints(analysis.roles(), calls, analysis.list().names(), trace);
        List<Finding> findings = new ArrayList<>();
        for (RecordedCall call : calls) {
            order.in(call).ifPresent(findings::add);
            for (RecordedCall.CallAction action : call.actions()) {
                arguments.in(call, action).ifPresent(found -> findings.add(new Finding(action.step(), found)));
            }
        }
        if (findings.isEmpty()) {
            return inBufferedOutput(analysis).map(Hint::of);
        }
        findings.sort(Comparator.comparingInt(Finding::step));
        Hint first = findings.get(0).hint();
        Stream<CallEdit> others = findings.stream()
                .flatMap(found -> found.hint().edits().stream())
                .filter(edit -> edit.place() == CallEdit.Place.INSTEAD);
        List<CallEdit> edits = first.edits().isEmpty()
                ? List.of()
                : Stream.concat(first.edits().stream(), others).distinct().toList();
        return Optional.of(
                new Hint(first.diagnosis(), edits, false, findings.get(0).step()));
    }

    /** For a solver that makes no move because its very first call returns at once. */
    public static Optional<Diagnosis> withoutMoves(Recording recording, Trace trace) {
        SolverMethod solver = SolverMethod.in(recording).orElse(null);
        if (solver == null
                || !solver.movesATower()
                || !solver.method.structure().testsFirst()
                || solver.disks() <= 1
                || !recording.ending().isComplete()
                || solver.outermostCalls().length < recording.calls()) {
            return Optional.empty();
        }
        String count = solver.countName();
        return Optional.of(new Diagnosis(
                solver.lineAt(solver.method.structure().testLine()),
                "The base case stops the recursion too early.",
                Wording.subject(trace.call(BigInteger.valueOf(solver.firstCall()))) + " has "
                        + HintPhrases.disks(solver.disks()) + " to move, but returns without making a call.",
                "This test stops the recursion when " + count + " = " + solver.disks()
                        + ". Only the smallest case should stop it: " + count + " == 0, or " + count
                        + " == 1 after its one move."));
    }

    /** For a solver that collects its moves in a string or a list, but adds each move at the wrong time. */
    private static Optional<Diagnosis> inBufferedOutput(SolverAnalysis analysis) {
        RecordedCall first = analysis.calls().get(0);
        Optional<MoveOrder> order =
                MoveOrder.of(analysis.list(), analysis.roles().firstJob().orElseThrow());
        if (!first.pattern().equals("CC") || order.isEmpty()) {
            return Optional.empty();
        }
        boolean early = order.get() == MoveOrder.BEFORE_BOTH_CALLS;
        SourceLine call = first.actions().get(early ? 0 : 1).line();
        int line = IntStream.range(0, LINES_SEARCHED)
                .map(distance -> call.number() + (early ? -distance : distance))
                .filter(new JavaSource(call.file())::appends)
                .findFirst()
                .orElse(call.number());
        return Optional.of(
                new HintPhrases(analysis.roles()).misplacedMove(first, early, new SourceLine(call.file(), line)));
    }
}
