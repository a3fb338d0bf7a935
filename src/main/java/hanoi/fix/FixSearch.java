package hanoi.fix;

import hanoi.fix.edits.Edit;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseProgram;
import hanoi.subject.CaseRun;
import hanoi.subject.RunOptions;
import hanoi.subject.WarmJvm;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Tries edits, the cheapest first, and keeps the best one that mends the program. It gives up by a count of its
 * work, so a busy machine finds the same fix.
 */
public final class FixSearch {
    /** How many edits are compiled together. Most fixes are among the first. */
    private static final List<Integer> BATCHES = List.of(150, 450, 700, 700, 700);

    /** A run costs 1, and 1 more for every so many calls and rounds of loops. */
    private static final int STEPS_PER_RUN = 1000;

    private static final int MAX_RUNS = 12_000;

    /** What a run costs that ends the child JVM, as one that fills the memory does. */
    private static final int COST_OF_A_NEW_JVM = 4000;

    /** Each of these is compiled by itself. */
    private static final int MAX_CONFIRMATIONS = 12;

    /** Steps stop an edit long before this, unless it is stuck inside the JDK. */
    private static final int MILLIS_PER_RUN = 1000;

    /** For a program whose every run is slow inside the JDK, where no steps are counted. */
    private static final Duration BACKSTOP = Duration.ofSeconds(60);

    private static final int RUNS_PER_REQUEST = 100;
    private static final int MAX_RATED_PER_BATCH = 25;

    /** An edit that passes every required check. */
    private record Rated(Edit edit, int wrong, int inexact) {}

    private static final Comparator<Rated> BEST_FIRST = Comparator.comparingInt(Rated::wrong)
            .thenComparingInt(Rated::inexact)
            .thenComparingInt(rated -> rated.edit.cost());

    private final CaseProgram program;
    private final Goal goal;
    private final WarmJvm jvm;
    private final List<Rated> passing = new ArrayList<>();

    /** The edits that passed some required checks but not all, and how many. */
    private final Map<Edit, Integer> promising = new LinkedHashMap<>();

    private final long start = System.nanoTime();
    private long runsLeft = MAX_RUNS;
    private int confirmationsLeft = MAX_CONFIRMATIONS;

    public FixSearch(CaseProgram program, Goal goal, WarmJvm jvm) {
        this.program = program;
        this.goal = goal;
        this.jvm = jvm;
    }

    /** Tries only the cheapest edits, for when a larger one would be no evidence. */
    public Optional<Fix> amongTheFirstOf(List<Edit> edits) throws IOException {
        Optional<Fix> fix = Optional.empty();
        for (List<Edit> batch : batchesOf(edits).stream().limit(2).toList()) {
            fix = fix.isPresent() ? fix : tryAll(batch);
        }
        return fix.isPresent() ? fix : confirmed(this::isGoodEnough);
    }

    /** Tries each edit, and then pairs of them. {@code edits} has the cheapest first. */
    public Optional<Fix> among(List<Edit> edits) throws IOException {
        List<List<Edit>> batches = batchesOf(edits);
        for (int i = 0; i < batches.size(); i++) {
            Optional<Fix> fix = tryAll(batches.get(i));
            if (fix.isEmpty() && i > 0) {
                fix = confirmed(rated -> rated.wrong <= goal.preferred().size() / 10);
            }
            if (fix.isEmpty() && i == 1) {
                // Two small mistakes are likelier than one that needs a large edit.
                fix = tryAll(EditPairs.of(edits, promising, EditPairs.Breadth.NARROW));
            }
            if (fix.isPresent()) {
                return fix;
            }
        }
        return amongPairsOf(edits);
    }

    /** It is for when each edit has failed alone. */
    public Optional<Fix> amongPairsOf(List<Edit> edits) throws IOException {
        Optional<Fix> fix = tryAll(EditPairs.of(edits, promising, EditPairs.Breadth.WIDE));
        return fix.isPresent() ? fix : confirmed(this::isGoodEnough);
    }

    /** An edit that fails many of the preferred checks has passed the others by luck. */
    private boolean isGoodEnough(Rated rated) {
        return rated.wrong <= goal.preferred().size() / 5;
    }

    /** In the first batches come the edits that repeat one change at several places, since that is one mistake. */
    private static List<List<Edit>> batchesOf(List<Edit> singles) {
        List<Edit> edits = Stream.concat(singles.stream(), EditPairs.repeated(singles).stream())
                .sorted(Comparator.comparingInt(Edit::cost))
                .toList();
        List<List<Edit>> batches = new ArrayList<>();
        for (int i = 0, start = 0; i < BATCHES.size() && start < edits.size(); start += BATCHES.get(i++)) {
            batches.add(edits.subList(start, Math.min(edits.size(), start + BATCHES.get(i))));
        }
        return batches;
    }

    /** Returns a fix that is right in every check. The others that pass are kept. */
    private Optional<Fix> tryAll(List<Edit> edits) throws IOException {
        // An edit of a program that may use files could do harm, so such a program is never searched.
        if (runsLeft <= 0 || program.refusal(false).isPresent()) {
            return Optional.empty();
        }
        SwitchedProgram switched = new SwitchedProgram(program, edits);
        if (switched.program
                .filter(compiled -> compiled.refusal(false).isEmpty())
                .isEmpty()) {
            return Optional.empty();
        }
        List<Goal.Check> all = Stream.concat(goal.required().stream(), goal.preferred().stream())
                .toList();
        for (Edit edit :
                passingTheRequired(switched).stream().limit(MAX_RATED_PER_BATCH).toList()) {
            List<Goal.Result> results = run(switched, List.of(edit), all);
            int wrong = all.size() - results.size() + Collections.frequency(results, Goal.Result.WRONG);
            passing.add(new Rated(edit, wrong, Collections.frequency(results, Goal.Result.NEARLY_RIGHT)));
            Optional<Fix> fix = confirmed(rated -> rated.wrong == 0 && rated.inexact == 0);
            if (fix.isPresent()) {
                return fix;
            }
        }
        return Optional.empty();
    }

    /** An edit is dropped at the first check that it fails. Those that are only nearly right come last. */
    private List<Edit> passingTheRequired(SwitchedProgram switched) throws IOException {
        List<Edit> left = switched.edits();
        Set<Edit> inexact = new HashSet<>();
        for (int check = 0; check < goal.required().size(); check++) {
            List<Goal.Result> results =
                    run(switched, left, List.of(goal.required().get(check)));
            List<Edit> passed = new ArrayList<>();
            for (int i = 0; i < results.size(); i++) {
                if (results.get(i) != Goal.Result.WRONG) {
                    passed.add(left.get(i));
                    promising.put(left.get(i), check + 1);
                }
                if (results.get(i) == Goal.Result.NEARLY_RIGHT) {
                    inexact.add(left.get(i));
                }
            }
            left = passed;
        }
        return left.stream().sorted(Comparator.comparing(inexact::contains)).toList();
    }

    /** Each edit on each check. It gives fewer results once the runs are used up. */
    private List<Goal.Result> run(SwitchedProgram switched, List<Edit> edits, List<Goal.Check> checks)
            throws IOException {
        List<CaseRequest> requests = edits.stream()
                .flatMap(edit -> checks.stream()
                        .map(check -> check.request().within(MILLIS_PER_RUN))
                        .map(request -> request.with(request.limits(), switched.switchesOf(edit))))
                .toList();
        List<Goal.Result> results = new ArrayList<>();
        while (results.size() < requests.size() && runsLeft > 0 && System.nanoTime() - start < BACKSTOP.toNanos()) {
            List<CaseRequest> some =
                    requests.subList(results.size(), Math.min(requests.size(), results.size() + RUNS_PER_REQUEST));
            for (CaseRun run : jvm.run(switched.program.orElseThrow(), some, RunOptions.DEFAULT)) {
                boolean endsTheJvm = run.outcome() instanceof CaseOutcome.Stopped stopped
                        && !stopped.reason().leavesJvmUsable();
                runsLeft -= endsTheJvm ? COST_OF_A_NEW_JVM : 1 + run.effort().steps() / STEPS_PER_RUN;
                results.add(checks.get(results.size() % checks.size()).judge().apply(run));
            }
        }
        return results;
    }

    /** The best such edit that also mends the program when it is written into the source. */
    private Optional<Fix> confirmed(Predicate<Rated> isWanted) throws IOException {
        for (Rated rated : passing.stream().filter(isWanted).sorted(BEST_FIRST).toList()) {
            passing.remove(rated);
            Fix fix = Fix.of(rated.edit, program.compiled().sources());
            if (confirmationsLeft-- > 0 && goal.isMetBy(fix.mended())) {
                return Optional.of(fix);
            }
        }
        return Optional.empty();
    }
}
