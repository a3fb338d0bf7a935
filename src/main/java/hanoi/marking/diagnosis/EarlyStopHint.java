package hanoi.marking.diagnosis;

import hanoi.recorder.Recording;
import java.util.Optional;

/** Explains a solver that makes no move because its very first call returns at once. */
public final class EarlyStopHint {
    private EarlyStopHint() {}

    public static Optional<Diagnosis> diagnose(Recording recording) {
        return SolverMethod.in(recording)
                .filter(solver -> solver.hasThreePegs()
                        && solver.method.structure().testsFirst()
                        && solver.disks().orElse(0) > 1)
                .filter(solver ->
                        recording.ending().reason().isNormal() && solver.outermostCalls().length == recording.calls())
                .map(EarlyStopHint::of);
    }

    private static Diagnosis of(SolverMethod solver) {
        int call = solver.firstCall();
        String count = solver.nameOf(solver.countIndex);
        return new Diagnosis(
                solver.lineAt(solver.method.structure().testLine()),
                "The base case stops the recursion too early.",
                "Call " + call + ", " + solver.written(call) + ", has " + HintPhrases.disks(solver.countOf(call))
                        + " to move, but returns without making a call.",
                "The test lets " + count + " = " + solver.countOf(call) + " stop. Only the smallest case should: "
                        + count + " == 0, or " + count + " == 1 after its one move.");
    }
}
