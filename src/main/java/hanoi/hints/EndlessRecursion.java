package hanoi.hints;

import hanoi.moves.recorded.RecordedRun;
import hanoi.recorder.Recording;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Subject;
import hanoi.trace.Call;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Finds where a recursion that overflows the stack first goes wrong. Its last call, thousands deep, shows nothing. */
public final class EndlessRecursion {
    private static final int MAX_CALLS_SEARCHED = 1000;

    private EndlessRecursion() {}

    /** Where to open a subject: at its first illegal move, where it goes wrong, or else at its start. */
    public static BigInteger stepOfFault(Subject.Submitted subject) {
        BigInteger fault = subject.stepOfFault();
        Optional<WrongCall> wrong =
                subject instanceof ProgramSubject program ? firstWrongCall(program) : Optional.empty();
        return wrong.map(call -> call.step().min(fault)).orElse(fault);
    }

    /** The first call that repeats a waiting one, or steps over the base case. With neither, it is the first that the recursion makes. */
    public static Optional<WrongCall> firstWrongCall(ProgramSubject program) {
        Recording recording = program.recorded().map(RecordedRun::recording).orElse(null);
        List<Integer> chain = recording == null ? List.of() : chainOf(recording);
        if (recording == null || chain.size() < 2) {
            return Optional.empty();
        }
        Trace trace = program.run().trace();
        return firstRepeat(recording, chain)
                .map(call -> atItsStart(
                        call, recording.written(call) + " is called again while it is still waiting.", trace))
                .or(() -> firstPastItsBaseCase(recording, chain)
                        .map(call -> atItsStart(
                                call,
                                "The first call that has gone too far is " + recording.written(call) + ".",
                                trace)))
                .or(() -> Optional.of(atItsStart(
                        chain.get(1),
                        recording.written(chain.get(0)) + " calls " + recording.written(chain.get(1))
                                + ", and neither returns.",
                        trace)));
    }

    private static WrongCall atItsStart(int number, String words, Trace trace) {
        Call call = trace.call(BigInteger.valueOf(number));
        return new WrongCall(words, call.number(), call.firstStep());
    }

    /** Whether it has been seen to go round in a circle, or to miss its base case. If not, it may only be too deep for the stack. */
    public static boolean isCertain(Recording recording) {
        return BaseCaseHints.diagnose(recording).isPresent()
                || firstRepeat(recording, chainOf(recording)).isPresent();
    }

    /** The calls that were waiting when the stack overflowed, the outermost first. */
    private static List<Integer> chainOf(Recording recording) {
        List<Integer> chain = new ArrayList<>();
        for (int call = recording.callThatOverflowed(); call > 0; call = recording.callerOf(call)) {
            chain.add(call);
        }
        Collections.reverse(chain);
        return chain;
    }

    /** A text that was shortened may hide a difference. */
    private static Optional<Integer> firstRepeat(Recording recording, List<Integer> chain) {
        Set<String> waiting = new HashSet<>();
        return chain.stream()
                .limit(MAX_CALLS_SEARCHED)
                .filter(call -> !recording.written(call).contains("…") && !waiting.add(recording.written(call)))
                .findFirst();
    }

    private static Optional<Integer> firstPastItsBaseCase(Recording recording, List<Integer> all) {
        RecursiveMethod method = recording.methodOf(all.get(all.size() - 1));
        List<Integer> chain = all.stream()
                .filter(call -> recording.methodOf(call).equals(method))
                .toList();
        BaseTests tests = new BaseTests(
                method, recording.arguments(chain.get(0)), recording.arguments(chain.get(chain.size() - 1)));
        for (BaseTests.Comparison compared : tests.comparisons()) {
            int parameter = method.method().parameters().indexOf(compared.name());
            if (compared.stepsOver()) {
                return chain.stream()
                        .filter(call -> Long.signum(
                                        Long.parseLong(recording.arguments(call).get(parameter)) - compared.bound())
                                == Long.signum(compared.last() - compared.bound()))
                        .findFirst();
            }
        }
        // With no test to step over, a count that goes below zero has passed every base case that it could have.
        Predicate<Integer> isNegative =
                call -> recording.arguments(call).stream().anyMatch(text -> text.matches("-\\d+"));
        return chain.stream()
                .limit(MAX_CALLS_SEARCHED)
                .filter(call -> !isNegative.test(chain.get(0)) && isNegative.test(call))
                .findFirst();
    }
}
