package hanoi.explain;

import hanoi.source.call.CaseHelpers;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds what gets smaller from each call to the calls that it makes. */
final class Shrinking {
    private static final int MAX_VALUES_SHOWN = 7;

    /** The first call in which a measure does not get smaller. */
    private record Failure(Call caller, BigInteger before, Call call, BigInteger after) {}

    private final Trace trace;
    /** The measures of the call that was looked at last, and of its callers, by depth. */
    private final List<Map<String, BigInteger>> live = new ArrayList<>();

    private final Map<String, Failure> failures = new HashMap<>();
    private final Map<String, Integer> successes = new HashMap<>();

    /** The likeliest first. */
    private final List<String> candidates;

    private final boolean isWhole;
    private int compared;
    private BigInteger deepest = BigInteger.ONE;

    /** It looks at no more than {@code most} calls. Measures that the {@code tests} speak of come first. */
    Shrinking(Trace trace, List<BaseTest> tests, int most) {
        this.trace = trace;
        int calls = trace.calls().min(BigInteger.valueOf(most)).intValue();
        int seen = 0;
        while (seen < calls && compare(trace.call(BigInteger.valueOf(seen + 1L)))) {
            seen++;
        }
        isWhole = trace.calls().equals(BigInteger.valueOf(seen))
                && trace.whyItEnds().isEmpty();
        Set<String> tested = new HashSet<>();
        tests.forEach(test -> tested.addAll(CaseHelpers.namesIn(test.test())));
        candidates = measuresOf(BigInteger.ONE).keySet().stream()
                .sorted(Comparator.comparing((String name) -> !tested.containsAll(variablesOf(name)))
                        .thenComparing(name -> Collections.disjoint(tested, variablesOf(name))))
                .toList();
    }

    private static Set<String> variablesOf(String measure) {
        return CaseHelpers.namesIn(measure.replace(Measures.NODES, "").replaceAll("\\.\\w+", ""));
    }

    /** False if its values were not recorded. */
    private boolean compare(Call call) {
        Map<String, BigInteger> own = measuresAt(call).orElse(null);
        if (own == null) {
            return false;
        }
        live.subList(call.depth() - 1, live.size()).clear();
        live.add(own);
        deepest = call.depth() > trace.call(deepest).depth() ? call.number() : deepest;
        if (live.size() > 1) {
            Map<String, BigInteger> callers = live.get(live.size() - 2);
            compared++;
            callers.forEach((name, before) -> {
                BigInteger after = own.get(name);
                if (after != null && after.compareTo(before) < 0) {
                    successes.merge(name, 1, Integer::sum);
                } else if (after != null) {
                    failures.putIfAbsent(name, new Failure(trace.call(call.caller()), before, call, after));
                }
            });
        }
        return true;
    }

    /** What got smaller in every call that was looked at. */
    Optional<String> measure() {
        return candidates.stream()
                .filter(name -> compared > 0 && successes.getOrDefault(name, 0) == compared && isASize(name))
                .findFirst();
    }

    /** A difference that starts below zero, or of two numbers that have nothing to do with each other, falls by chance. */
    private boolean isASize(String name) {
        return valueOf(name, BigInteger.ONE).signum() >= 0;
    }

    private BigInteger valueOf(String name, BigInteger call) {
        return measuresOf(call).getOrDefault(name, BigInteger.ZERO);
    }

    private Map<String, BigInteger> measuresOf(BigInteger call) {
        return live.isEmpty() ? Map.of() : measuresAt(trace.call(call)).orElse(Map.of());
    }

    private Optional<Map<String, BigInteger>> measuresAt(Call call) {
        return trace.detail()
                .flatMap(detail -> detail.at(Position.of(call.firstStep())))
                .map(Measures::at);
    }

    /** The call to look at, if nothing gets smaller in every call. */
    Optional<Call> counterexample() {
        return likeliestFailure()
                .map(name -> Objects.requireNonNull(failures.get(name)).call());
    }

    /** Of the plain measures, the one that most often gets smaller. */
    private Optional<String> likeliestFailure() {
        return candidates.stream()
                .filter(name ->
                        measure().isEmpty() && failures.containsKey(name) && isASize(name) && !name.contains(" + "))
                .filter(name -> !name.contains(" - ") || shrinksAndThenStays(name))
                .min(Comparator.comparing((String name) -> !name.matches("\\w+") && !successes.containsKey(name))
                        .thenComparing(name -> successes.getOrDefault(name, 0) * 2 < compared));
    }

    /** As a search's range does when it is stuck. A difference that grows may be of two unrelated numbers. */
    private boolean shrinksAndThenStays(String name) {
        Failure first = Objects.requireNonNull(failures.get(name));
        return successes.containsKey(name) && first.after.equals(first.before);
    }

    String inWords() {
        if (compared == 0) {
            return live.isEmpty()
                    ? "Its values were not recorded, so Hanoi cannot tell."
                    : "No call makes another call in this run.";
        }
        String among = isWhole
                ? (compared == 1
                        ? "the one inner call"
                        : compared == 2 ? "both inner calls" : "all " + Numbers.withCommas(compared) + " inner calls")
                : "the first " + Numbers.plural(compared, "inner call");
        if (measure().isPresent()) {
            return measure().get() + ", in " + among + " of this run: "
                    + valuesOnTheWayDown(measure().get()) + ".";
        }
        String start = "Hanoi found nothing that gets smaller in every call.";
        return likeliestFailure()
                .map(name -> {
                    Failure first = Objects.requireNonNull(failures.get(name));
                    String change = first.after.equals(first.before)
                            ? " stays " + first.after
                            : " grows from " + first.before + " to " + first.after;
                    return start + " " + name + change + " when " + first.caller.written() + " calls "
                            + first.call.written() + ".";
                })
                .orElse(start);
    }

    private String valuesOnTheWayDown(String name) {
        List<BigInteger> path = new ArrayList<>();
        for (BigInteger call = deepest;
                call.signum() > 0;
                call = trace.call(call).caller()) {
            path.add(call);
        }
        Collections.reverse(path);
        return path.size() <= MAX_VALUES_SHOWN
                ? valuesIn(path, name)
                : valuesIn(path.subList(0, 4), name) + ", …, " + valueOf(name, deepest);
    }

    private String valuesIn(List<BigInteger> calls, String name) {
        return calls.stream().map(call -> valueOf(name, call).toString()).collect(Collectors.joining(", "));
    }
}
