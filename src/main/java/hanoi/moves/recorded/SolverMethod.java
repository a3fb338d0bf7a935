package hanoi.moves.recorded;

import hanoi.puzzle.Puzzle;
import hanoi.recorder.Recording;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.JavaSource;
import hanoi.source.SourceLine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The recursive method that does a run's work, its first calls, and which of its parameters counts the disks. */
public final class SolverMethod {
    public static final int NO_COUNT = Integer.MIN_VALUE;

    private static final int MAX_SAMPLED = 200;
    private static final Set<String> WHOLE_NUMBERS = Set.of("int", "long", "short", "byte", "Integer", "Long");
    private static final Pattern COUNT_NAME =
            Pattern.compile("(?i)[ndkh]|num.*|.*dis[ckq].*|count|height|size|level|rings?|top.?n|anzahl");

    public final Recording recording;
    public final RecursiveMethod method;
    final List<Integer> calls;
    /** The index of the parameter, or -1. */
    public final int countIndex;

    private SolverMethod(Recording recording, RecursiveMethod method, List<Integer> calls) {
        this.recording = recording;
        this.method = method;
        this.calls = calls;
        countIndex = IntStream.range(0, method.types().size())
                .filter(i -> WHOLE_NUMBERS.contains(method.types().get(i)))
                .boxed()
                .max(Comparator.comparingDouble(this::countScore))
                .orElse(-1);
    }

    /** Picks the recursive method with the most parameters, then the most calls. Helpers usually have fewer. */
    public static Optional<SolverMethod> in(Recording recording) {
        Map<RecursiveMethod, List<Integer>> byMethod = IntStream.rangeClosed(
                        1, Math.min(recording.calls(), MAX_SAMPLED))
                .boxed()
                .collect(Collectors.groupingBy(recording::methodOf, LinkedHashMap::new, Collectors.toList()));
        return byMethod.entrySet().stream()
                .max(Comparator.comparing((Map.Entry<RecursiveMethod, List<Integer>> entry) ->
                                entry.getKey().types().size() >= 3)
                        .thenComparing(entry -> entry.getValue().size()))
                .map(entry -> new SolverMethod(recording, entry.getKey(), entry.getValue()));
    }

    public static SolverMethod of(Recording recording, List<Integer> calls) {
        return new SolverMethod(recording, recording.methodOf(calls.get(0)), calls);
    }

    /** The same method, but only its calls from {@code first} up to {@code end}. */
    public SolverMethod inRange(int first, int end) {
        int limit = Math.min(Math.min(end, recording.calls() + 1), first + MAX_SAMPLED);
        IntStream own = IntStream.range(first, limit).filter(this::isSolverCall);
        return of(recording, own.boxed().toList());
    }

    /** The number of disks that the first call is given, or 0 if a puzzle cannot have that many. */
    public int disks() {
        int disks = countOf(firstCall());
        return disks >= 1 && disks <= Puzzle.MOST_DISKS ? disks : 0;
    }

    /** Whether the first call is written with a "- 1", as in a program that numbers its disks from 0. */
    public boolean startsWithOneLess() {
        SourceLine line = recording.lineOfCall(firstCall());
        return new JavaSource(line.file()).passesOneLess(line.number());
    }

    public int firstCall() {
        return calls.get(0);
    }

    /** The calls of the method that come from outside the recursion. */
    public int[] outermostCalls() {
        return IntStream.rangeClosed(1, recording.calls())
                .filter(call -> recording.callerOf(call) == 0 && isSolverCall(call))
                .toArray();
    }

    /** The parameters that could be the pegs: three of one type, or two. */
    List<List<Integer>> pegGroups() {
        Map<String, List<Integer>> byType = new LinkedHashMap<>();
        for (int i = 0; i < method.types().size(); i++) {
            List<Integer> group = byType.computeIfAbsent(method.types().get(i), type -> new ArrayList<>());
            if (i != countIndex && group.size() < 3) {
                group.add(i);
            }
        }
        return byType.values().stream()
                .filter(group -> group.size() >= 2)
                .sorted(Comparator.comparing(group -> group.get(0)))
                .toList();
    }

    public boolean hasThreePegs() {
        return pegGroups().stream().anyMatch(group -> group.size() == 3);
    }

    boolean isSolverCall(int call) {
        return call > 0 && recording.methodOf(call).equals(method);
    }

    public int countOf(int call) {
        return countIndex < 0 || !isSolverCall(call) ? NO_COUNT : numberAt(call, countIndex);
    }

    public String nameOf(int parameter) {
        return method.method().parameters().get(parameter);
    }

    public String countName() {
        return nameOf(countIndex);
    }

    public SourceLine lineAt(int line) {
        return new SourceLine(method.method().file(), line);
    }

    private double countScore(int parameter) {
        double countsDown = calls.stream()
                .filter(call -> isSolverCall(recording.callerOf(call)))
                .mapToDouble(
                        call -> numberAt(call, parameter) == numberAt(recording.callerOf(call), parameter) - 1 ? 1 : 0)
                .average()
                .orElse(0);
        return countsDown + (COUNT_NAME.matcher(nameOf(parameter)).matches() ? 0.55 : 0) - parameter * 0.01;
    }

    private int numberAt(int call, int parameter) {
        try {
            return Integer.parseInt(recording.arguments(call).get(parameter));
        } catch (NumberFormatException tooLargeOrNull) {
            return NO_COUNT;
        }
    }
}
