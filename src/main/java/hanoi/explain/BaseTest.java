package hanoi.explain;

import hanoi.puzzle.Run;
import hanoi.trace.Call;
import hanoi.trace.CallKind;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.trace.Position;
import hanoi.trace.Printed;
import hanoi.trace.Trace;
import hanoi.values.ValueText;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A test that stopped the recursion in a run.
 *
 * @param test with the tests that share its part in that, as a search ends when the key is neither less nor more
 * @param outcome "true" or "false": what it gave when it stopped a call
 * @param first the first call that it stopped
 * @param results what the calls that it stopped returned, without repeats. Only the first few are kept
 */
public record BaseTest(int line, String test, String outcome, Call first, List<String> results) {
    private static final int MAX_RESULTS = 4;

    /** One outcome of one test. */
    private record Way(int line, String test, String outcome) {}

    /** Those of the first so many calls, in the order of their lines. The trace must have its lines. */
    static List<BaseTest> allIn(Trace trace, int calls) {
        Set<Way> goingOn = new HashSet<>();
        List<Call> leaves = new ArrayList<>();
        for (int number = 1; number <= calls; number++) {
            Call call = trace.call(BigInteger.valueOf(number));
            if (call.innerCalls().signum() > 0) {
                // The tests before its first call are those that let it go on.
                goingOn.addAll(waysOf(
                        call, trace.call(call.number().add(BigInteger.ONE)).firstStep(), trace));
            } else if (call.finished() && trace.kindOf(call) != CallKind.DEAD_END) {
                leaves.add(call);
            }
        }
        Map<Way, BaseTest> found = new LinkedHashMap<>();
        for (Call leaf : leaves) {
            List<Way> ways = waysOf(leaf, leaf.lastStep(), trace);
            ways.stream()
                    .filter(way -> !goingOn.contains(way))
                    .min(Comparator.comparing(way ->
                            !way.outcome.equals("true") && !goingOn.contains(new Way(way.line, way.test, "true"))))
                    .ifPresent(way -> found.merge(
                            way,
                            new BaseTest(
                                    way.line,
                                    wholeTestOf(way, ways, goingOn),
                                    way.outcome,
                                    leaf,
                                    Stream.ofNullable(leaf.result()).toList()),
                            BaseTest::and));
        }
        return found.values().stream()
                .sorted(Comparator.comparingInt(BaseTest::line))
                .toList();
    }

    /** A call that stops because a test is false has also passed by each earlier test that leads to a call. */
    private static String wholeTestOf(Way stop, List<Way> ways, Set<Way> goingOn) {
        return ways.subList(0, ways.indexOf(stop) + 1).stream()
                .filter(way -> way.equals(stop)
                        || (stop.outcome.equals("false")
                                && way.outcome.equals("false")
                                && goingOn.contains(new Way(way.line, way.test, "true"))))
                .map(Way::test)
                .distinct()
                .collect(Collectors.joining(" is false and "));
    }

    private static List<Way> waysOf(Call call, BigInteger step, Trace trace) {
        List<LiveMethod> live = trace.detail()
                .flatMap(detail -> detail.at(Position.of(step)))
                .map(Moment::methods)
                .orElse(List.of());
        // It is the running method, or else it waits just under that or under a helper.
        for (int i = live.size() - 1; i >= 0; i--) {
            if (live.get(i).isRecursiveCall() && live.get(i).call().equals(call.number())) {
                return live.get(i).notes().stream()
                        .filter(note -> note.kind() == Note.Kind.TEST)
                        .map(note -> new Way(note.line(), note.subject(), note.value()))
                        .toList();
            }
        }
        return List.of();
    }

    /** Whether a call that has ended was seen to run its tests, and none on this line was true. */
    static boolean failsAt(int line, Call leaf, Trace trace) {
        List<Way> ways = waysOf(leaf, leaf.lastStep(), trace);
        return !ways.isEmpty() && ways.stream().noneMatch(way -> way.line == line && way.outcome.equals("true"));
    }

    private BaseTest and(BaseTest later) {
        List<String> all = Stream.concat(results.stream(), later.results.stream())
                .distinct()
                .limit(MAX_RESULTS)
                .toList();
        return new BaseTest(line, test, outcome, first, all);
    }

    /** Such as {@code When n == 0, at line 2. It returns 1.} */
    String inWords(Run run) {
        Trace trace = run.trace();
        String when = "When " + test + (outcome.equals("true") ? "" : " is " + outcome) + ", at line " + line + ". ";
        if (trace.kindOf(first) == CallKind.REMEMBERED) {
            return when + "It returns a stored result.";
        }
        if (results.isEmpty()) {
            Optional<String> printed = trace.partsOf(first).stream()
                    .filter(Printed.class::isInstance)
                    .map(part -> ((Printed) part).text())
                    .findFirst();
            return when
                    + printed.map(text -> first.written() + " prints " + ValueText.quoted(text) + ".")
                            .or(() -> Level.whatIsDrawnBy(run, first).map(deed -> first.written() + " " + deed + "."))
                            .orElse("It makes no call, and just returns.");
        }
        if (results.size() == 1) {
            return when + "It returns " + Call.visible(results.get(0)) + ".";
        }
        List<String> shown =
                results.stream().limit(MAX_RESULTS - 1).map(Call::visible).toList();
        return when + "It returns "
                + (results.size() == MAX_RESULTS
                        ? String.join(", ", shown) + " and others"
                        : String.join(" or ", shown))
                + ".";
    }
}
