package hanoi.moves.recorded;

import hanoi.puzzle.Puzzle;
import hanoi.recorder.DataWrites;
import hanoi.recorder.Recording;
import hanoi.recorder.instrument.RecursiveMethod;
import hanoi.source.SourceLine;
import hanoi.source.syntax.JavaSource;
import hanoi.util.Lazy;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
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

    private final Lazy<List<Integer>> pegParameters = new Lazy<>(() -> PegParameters.of(this));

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

    /**
     * Picks the recursive method that moves a tower and prints or writes as it goes. Failing that, it is one with several
     * parameters, and then the one with the most calls.
     */
    public static Optional<SolverMethod> in(Recording recording) {
        return allIn(recording).stream()
                .max(Comparator.comparing(SolverMethod::movesATower)
                        .thenComparing(method -> method.movesATower() && method.showsItsWork())
                        .thenComparing(method -> method.movesATower() ? -method.firstCall() : 0)
                        .thenComparing(method -> method.method.types().size() >= 3)
                        .thenComparing(method -> method.calls.size()));
    }

    /** One for each recursive method that is called. */
    static List<SolverMethod> allIn(Recording recording) {
        IdentityHashMap<RecursiveMethod, List<Integer>> byMethod = new IdentityHashMap<>();
        for (int call = 1; call <= recording.calls(); call++) {
            List<Integer> calls = byMethod.computeIfAbsent(recording.methodOf(call), method -> new ArrayList<>());
            if (calls.size() < MAX_SAMPLED) {
                calls.add(call);
            }
        }
        return byMethod.values().stream()
                .sorted(Comparator.comparing(calls -> calls.get(0)))
                .map(calls -> of(recording, calls))
                .toList();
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
                .filter(call -> isSolverCall(call) && callAround(recording.callerOf(call)) == 0)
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

    /** Whether its calls pass a count and the same few pegs around, as no factorial or sort does. */
    public boolean movesATower() {
        return !pegParameters().isEmpty();
    }

    /** Empty unless it {@link #movesATower}. */
    public List<Integer> pegParameters() {
        return pegParameters.get();
    }

    /** The texts of the first call's pegs. */
    List<String> pegLabels() {
        return pegParameters().stream().map(peg -> argument(firstCall(), peg)).toList();
    }

    /** Whether its first call may have been given one peg twice. Then it may not even look like a solver. */
    public boolean startsWithOnePegTwice() {
        return pegGroups().stream().anyMatch(this::repeatsAPegAmong);
    }

    public boolean repeatsAPegAmong(List<Integer> pegs) {
        return pegs.stream().map(peg -> identity(firstCall(), peg)).distinct().count() < pegs.size();
    }

    String argument(int call, int parameter) {
        return recording.arguments(call).get(parameter);
    }

    public String identity(int call, int parameter) {
        return recording.identities(call).get(parameter);
    }

    /** Whether a column of these lines changes exactly when the count does. */
    boolean goesWithCount(List<PrintedLine> lines, int column) {
        return OneToOne.holds(lines, line -> line.token(column), line -> countOf(line.call()));
    }

    /** Whether its first outermost call prints, or writes to the program's data. */
    public boolean showsItsWork() {
        IntPredicate isInside = call -> call >= firstCall() && call <= recording.lastCallInside(firstCall());
        return IntStream.range(0, recording.pieces())
                        .map(recording::callOfPiece)
                        .anyMatch(isInside)
                || IntStream.range(0, recording.writes().count())
                        .map(recording.writes()::callOf)
                        .anyMatch(isInside);
    }

    /** The call itself if it is the solver's, or else the innermost of the solver's that it works for, or 0. */
    int callAround(int call) {
        int around = call;
        while (around > 0 && !isSolverCall(around)) {
            around = recording.callerOf(around);
        }
        return around;
    }

    /** Whether it is given no array or object, and moves no disks in the program's data either. */
    public boolean hasOnlyPlainArguments() {
        DataWrites writes = recording.writes();
        return recording.identities(firstCall()).equals(recording.arguments(firstCall()))
                && IntStream.range(0, writes.count()).allMatch(write -> writes.callOf(write) == 0);
    }

    /** Whether its first call is given the number of disks twice, as in {@code solve(total, n, from, to, via)}. */
    public boolean isToldTheCountTwice() {
        return IntStream.range(0, method.types().size())
                .anyMatch(i -> i != countIndex && !pegParameters().contains(i) && numberAt(firstCall(), i) == disks());
    }

    /** Whether all its calls had returned when the recording ended. */
    public boolean hasReturned() {
        return recording.ending().unrecorded().isEmpty() && callAround(recording.unfinishedCall()) == 0;
    }

    int outermostAround(int call) {
        int outermost = 0;
        for (int around = callAround(call); around > 0; around = callAround(recording.callerOf(around))) {
            outermost = around;
        }
        return outermost;
    }

    /** How many times a call had called the solver when {@code started} calls had begun. It counts up to 4. */
    public int callsMadeBy(int call, int started) {
        int made = 0;
        for (int inner = call + 1;
                inner <= Math.min(started, recording.lastCallInside(call)) && made < 4;
                inner = recording.lastCallInside(inner) + 1) {
            made += isSolverCall(inner) ? 1 : 0;
        }
        return made;
    }

    @SuppressWarnings("ReferenceEquality") // a run has one object for each method, and it is asked about every call
    boolean isSolverCall(int call) {
        return call > 0 && recording.methodOf(call) == method;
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
                // With one disk, the method may never call itself. Then only its source can tell.
                .orElseGet(() -> new JavaSource(method.method().file())
                                .countsDown(method.method().name(), nameOf(parameter))
                        ? 1
                        : 0);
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
