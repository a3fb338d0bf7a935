package hanoi.grading;

import static java.util.stream.Collectors.joining;

import hanoi.moves.recorded.SolverMethod;
import hanoi.recorder.Recording;
import hanoi.recorder.instrument.MethodStructure;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.JavaSource;
import hanoi.source.SourceLine;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Explains a stack overflow, in any kind of recursive program. {@code chain} is the waiting calls of one method. */
public record BaseCaseHints(SolverMethod solver, List<Integer> chain, Trace trace) {
    private static final int CALLS_SHOWN = 5;
    private static final String NEVER_REACHED = "The base case is never reached.";

    /** Empty unless the stack overflowed. It does not matter whether the program caught the error. */
    public static Optional<Diagnosis> diagnose(Recording recording, Trace trace) {
        Deque<Integer> live = new ArrayDeque<>();
        for (int call = recording.callThatOverflowed(); call > 0; call = recording.callerOf(call)) {
            live.push(call);
        }
        if (live.size() < 2 * CALLS_SHOWN) {
            return Optional.empty();
        }
        RecursiveMethod deepest = recording.methodOf(live.getLast());
        Predicate<Integer> isOfDeepest = call -> recording.methodOf(call).equals(deepest);
        // If several methods call each other, the base case could belong in any of them.
        if (!live.stream().skip(live.size() / 2).allMatch(isOfDeepest)) {
            return Optional.empty();
        }
        List<Integer> chain = live.stream().filter(isOfDeepest).toList();
        SolverMethod solver = SolverMethod.of(recording, chain.subList(0, Math.min(chain.size(), 100)));
        return new BaseCaseHints(solver, chain, trace).fromStructure();
    }

    private Optional<Diagnosis> fromStructure() {
        MethodStructure structure = solver.method.structure();
        String name = solver.method.method().name();
        SourceLine test = solver.lineAt(structure.testLine());
        if (!structure.testsFirst()) {
            return found(
                    solver.lineAt(structure.firstCallLine()),
                    structure.testLine() == 0
                            ? "The base case is missing, so nothing stops the recursion."
                            : "The base case comes too late to stop the recursion.",
                    name
                            + " calls itself there before it has tested anything. Begin it with a test for the smallest case, which returns without a call.");
        }
        if (structure.canStop()) {
            return fromArguments(test);
        }
        if (new JavaSource(test.file()).hasEmptyIf(test.number())) {
            return found(
                    test,
                    "The base case falls through: its if has an empty body.",
                    "A semicolon straight after the test ends the if. Remove it.");
        }
        return found(
                solver.lineAt(structure.guardedLine()),
                "The base case falls through: the method does not stop there, and calls itself again.",
                "After the base case, " + name + " goes on to the call on line " + structure.firstCallLine()
                        + ". End the base case with return, or put the rest in an else.");
    }

    /** Compares the two deepest calls. */
    private Optional<Diagnosis> fromArguments(SourceLine test) {
        int caller = chain.get(chain.size() - 2);
        int callee = chain.get(chain.size() - 1);
        SourceLine call = solver.recording.lineOfCall(callee);
        if (solver.recording.arguments(caller).equals(solver.recording.arguments(callee))) {
            return found(
                    call,
                    NEVER_REACHED,
                    written(caller) + " calls " + written(callee)
                            + " again, with the same arguments, so it never ends.");
        }
        int before = solver.countOf(caller);
        int after = solver.countOf(callee);
        if (before == SolverMethod.NO_COUNT || after == SolverMethod.NO_COUNT) {
            return Optional.empty();
        }
        String count = solver.countName();
        String advice = solver.hasThreePegs() ? " It should pass " + count + " - 1." : "";
        if (after >= before && solver.hasThreePegs()) {
            String change = after == before
                    ? "It passes " + count + " unchanged, so the task never gets smaller."
                    : "It makes " + count + " larger with each call.";
            return found(call, NEVER_REACHED, change + advice);
        }
        // A count that is still going down may just be too large for the stack.
        if (after >= before || after >= 0) {
            return Optional.empty();
        }
        if (before - after > 1) {
            return found(
                    call,
                    NEVER_REACHED,
                    count + " goes down by " + (before - after) + " there, and steps over the value that line "
                            + test.number() + " tests for." + advice);
        }
        return found(
                test,
                NEVER_REACHED,
                count + " goes below zero, and this test does not stop it. It should test " + count
                        + " itself, with <=, so that it stops every smaller value too.");
    }

    private Optional<Diagnosis> found(SourceLine line, String what, String advice) {
        String calls = chain.stream().limit(CALLS_SHOWN).map(this::written).collect(joining(", then "));
        return Optional.of(
                new Diagnosis(line, what, "These calls all wait, and none returns: " + calls + ", and so on.", advice));
    }

    private String written(int call) {
        return trace.call(BigInteger.valueOf(call)).written();
    }
}
