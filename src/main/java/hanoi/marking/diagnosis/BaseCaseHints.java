package hanoi.marking.diagnosis;

import static java.util.stream.Collectors.joining;

import hanoi.recorder.Recording;
import hanoi.recorder.instrument.MethodStructure;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.SourceLine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/** Explains a recursion that never came back, in any kind of program. */
public final class BaseCaseHints {
    private static final int SHOWN = 5;

    private final SolverMethod recursion;
    private final MethodStructure structure;
    private final List<Integer> chain;
    private final String name;

    private BaseCaseHints(Recording recording, List<Integer> chain) {
        this.chain = chain;
        recursion = SolverMethod.of(recording, chain.subList(0, Math.min(chain.size(), 100)));
        structure = recursion.method.structure();
        name = recursion.method.method().name();
    }

    /** Nothing, unless the stack overflowed, whether or not the program caught that. */
    public static Optional<Diagnosis> diagnose(Recording recording) {
        Deque<Integer> live = new ArrayDeque<>();
        for (int call = recording.callThatOverflowed(); call > 0; call = recording.callerOf(call)) {
            live.push(call);
        }
        // With several methods on the cycle, the base case could belong in any of them.
        boolean oneMethod = live.stream()
                        .skip(live.size() / 2)
                        .map(recording::methodOf)
                        .distinct()
                        .count()
                == 1;
        if (live.size() < 2 * SHOWN || !oneMethod) {
            return Optional.empty();
        }
        RecursiveMethod method = recording.methodOf(live.getLast());
        return new BaseCaseHints(
                        recording,
                        live.stream()
                                .filter(call -> recording.methodOf(call).equals(method))
                                .toList())
                .diagnose();
    }

    private Optional<Diagnosis> diagnose() {
        SourceLine repeated = recursion.recording.lineOfCall(chain.get(chain.size() - 1));
        if (!structure.testsFirst()) {
            return found(
                    recursion.lineAt(structure.firstCallLine()),
                    structure.testLine() == 0
                            ? "The base case is missing, so nothing stops the recursion."
                            : "The base case comes too late to stop the recursion.",
                    name
                            + " calls itself there before it has tested anything. Begin it with a test for the smallest case, which returns without a call.");
        }
        if (!structure.canStop()
                && recursion.lineAt(structure.testLine()).text().matches(".*\\bif\\s*\\([^()]*\\)\\s*;.*")) {
            return found(
                    recursion.lineAt(structure.testLine()),
                    "The base case falls through: its test guards nothing.",
                    "A semicolon straight after the test ends the if. Take it away.");
        }
        if (!structure.canStop()) {
            return found(
                    recursion.lineAt(structure.guardedLine()),
                    "The base case falls through: the method does not stop there, and calls itself again.",
                    "After the base case, " + name + " goes on to the call on line " + structure.firstCallLine()
                            + ". End the base case with return, or put the rest in an else.");
        }
        int deep = chain.get(chain.size() - 2);
        int deeper = chain.get(chain.size() - 1);
        String neverReached = "The base case is never reached.";
        if (recursion.recording.arguments(deep).equals(recursion.recording.arguments(deeper))) {
            return found(
                    repeated,
                    neverReached,
                    "It comes to pass on the very arguments that it was given, so the task gets no smaller.");
        }
        boolean counts =
                recursion.countOf(deep) != SolverMethod.NO_COUNT && recursion.countOf(deeper) != SolverMethod.NO_COUNT;
        return counts
                ? byItsCount(repeated, neverReached, recursion.countOf(deep), recursion.countOf(deeper))
                : Optional.empty();
    }

    private Optional<Diagnosis> byItsCount(SourceLine repeated, String what, int before, int after) {
        String count = recursion.nameOf(recursion.countIndex);
        SourceLine test = recursion.lineAt(structure.testLine());
        boolean isDisks = recursion.hasThreePegs();
        String smaller = isDisks ? " It should pass " + count + " - 1." : "";
        if (after == before && isDisks) {
            return found(
                    repeated, what, "It passes " + count + " unchanged, so the task never gets smaller." + smaller);
        }
        if (after >= before) {
            return isDisks
                    ? found(repeated, what, "It makes " + count + " larger with each call." + smaller)
                    : Optional.empty();
        }
        // A count that is still on its way down may only be too large for the stack.
        if (after >= 0) {
            return Optional.empty();
        }
        return before - after > 1
                ? found(
                        repeated,
                        what,
                        count + " goes down by " + (before - after) + " there, and steps over the value that line "
                                + test.number() + " tests for." + smaller)
                : found(
                        test,
                        what,
                        count + " goes on below zero, and this test does not stop it. It should test " + count
                                + " itself, with <=, so that it stops every smaller value too.");
    }

    private Optional<Diagnosis> found(SourceLine place, String what, String advice) {
        String start = chain.stream().limit(SHOWN).map(recursion::written).collect(joining(", then "));
        return Optional.of(new Diagnosis(
                place, what, "These calls all wait, and none returns: " + start + ", and so on.", advice));
    }
}
