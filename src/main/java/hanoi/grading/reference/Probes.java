package hanoi.grading.reference;

import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.subject.CaseRun;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Runs an answer that has passed its stated cases some more, to find what those cannot show. */
final class Probes {
    private static final long MIN_STEP_LIMIT = 1_000_000;
    private static final long MAX_STEP_LIMIT = 200_000_000;
    /** If the model goes this deep, no way of splitting its work gets by with a depth of 2. */
    private static final int FAR_DEEPER = 8;

    private static final int MIN_STARTS_OF_CONCERN = 3;

    /** Whether recursion does an answer's work. */
    enum Recursion {
        DOES_THE_WORK,
        NONE,
        /** There are recursive calls, but a loop gives the same results without them. */
        TOKEN,
        /** It has a loop, and the task allows none. */
        FORBIDDEN_LOOP,
        DOUBTFUL
    }

    private final ModelPart part;
    private final CaseRunner runner;
    private final OwnWords words;
    private final List<CaseRun> statedRuns;
    private final List<CaseRun> derivedRuns;
    private final long steps;

    /** Runs the derived cases. */
    Probes(ModelPart part, CaseRunner runner, OwnWords words, List<CaseRun> statedRuns) throws IOException {
        this.part = part;
        this.runner = runner;
        this.words = words;
        this.statedRuns = statedRuns;
        steps = stepLimitAfter(statedRuns);
        derivedRuns = runner.run(part.cases().derived(), CaseMode.PLAIN, steps);
    }

    /** Far more than these runs have needed. Counting steps stops an endless loop at once, and keeps the JVM. */
    static long stepLimitAfter(List<CaseRun> runs) {
        long most = runs.stream().mapToLong(run -> run.effort().steps()).max().orElse(0);
        return Math.max(2 * most, Math.min(MAX_STEP_LIMIT, MIN_STEP_LIMIT + 100 * most));
    }

    static List<Case> twice(List<Case> cases) {
        return Stream.concat(cases.stream(), cases.stream()).toList();
    }

    private List<CaseRun> allRuns() {
        return Stream.concat(statedRuns.stream(), derivedRuns.stream()).toList();
    }

    private Optional<Difference> mistakeIn(Case each, CaseRun run) {
        return part.checker().differencesIn(each, run, words).stream()
                .filter(Difference::isWrong)
                .findFirst();
    }

    /** A derived case in which the answer does not do what the model does. */
    record Disagreement(Case where, Difference how) {}

    /** The smallest first. */
    List<Disagreement> disagreements() {
        List<Disagreement> found = new ArrayList<>();
        for (int i = 0; i < derivedRuns.size(); i++) {
            Case each = part.cases().derived().get(i);
            // A slow answer may only need longer.
            if (steps < MAX_STEP_LIMIT || !derivedRuns.get(i).stoppedAt(StopReason.TOO_MANY_STEPS)) {
                mistakeIn(each, derivedRuns.get(i)).ifPresent(how -> found.add(new Disagreement(each, how)));
            }
        }
        return found;
    }

    /** What goes wrong in each stated case, by its place, when all of them are called twice in one program. */
    Map<Integer, Difference> mistakesTheSecondTime() throws IOException {
        Map<Integer, Difference> mistakes = new HashMap<>();
        List<Case> stated = part.cases().stated();
        if (runner.target().hasStaticState() && part.has(ModelPart.Trait.REPEATS)) {
            // What a hidden case leaves in a field must not reach a result that students read.
            addMistakes(
                    twice(stated.stream().filter(each -> !each.hidden()).toList()), CaseMode.AFTER_THE_LAST, mistakes);
            Map<Integer, Difference> withHidden = new HashMap<>();
            addMistakes(
                    stated.stream().anyMatch(Case::hidden) ? twice(stated) : List.of(),
                    CaseMode.AFTER_THE_LAST,
                    withHidden);
            withHidden.keySet().removeIf(place -> !stated.get(place).hidden());
            mistakes.putAll(withHidden);
        }
        if (part.has(ModelPart.Trait.REPEATS_ON_AN_OBJECT)) {
            addMistakes(stated, CaseMode.TWICE_ON_ITS_OBJECT, mistakes);
        }
        return mistakes;
    }

    private void addMistakes(List<Case> cases, CaseMode mode, Map<Integer, Difference> mistakes) throws IOException {
        List<CaseRun> runs = runner.run(cases, mode, steps);
        for (int i = 0; i < runs.size(); i++) {
            int place = part.cases().stated().indexOf(cases.get(i));
            mistakeIn(cases.get(i), runs.get(i)).ifPresent(mistake -> mistakes.putIfAbsent(place, mistake));
        }
    }

    /** Leaves out the answer's deeper calls. If it is still right without them, they do no work. */
    Recursion recursion() throws IOException {
        int deepest =
                allRuns().stream().mapToInt(run -> run.effort().deepest()).max().orElse(0);
        boolean loops = allRuns().stream().anyMatch(run -> run.effort().rounds() > 0);
        boolean isDeep = part.has(ModelPart.Trait.NEEDS_DEEP_CALLS);
        if (deepest <= 1) {
            // A larger base case may take in all of some small cases.
            boolean mayRecurse = !isDeep
                    && !loops
                    && runner.program().metered().canRecurse(runner.target().method());
            return mayRecurse ? Recursion.DOES_THE_WORK : Recursion.NONE;
        }
        if (deepest == 2 && part.deepest() > 2 && (loops || isDeep)) {
            if (!isRightWhen(CaseMode.CUT_AT_TWO)) {
                return (loops && isDeep) || part.deepest() >= FAR_DEEPER ? Recursion.DOUBTFUL : Recursion.DOES_THE_WORK;
            }
        } else if (!isDeep || !isRightWhen(CaseMode.CUT_AT_THREE) || !isRightWhen(CaseMode.CUT_WITH_ONES)) {
            return Recursion.DOES_THE_WORK;
        }
        return loops ? Recursion.TOKEN : Recursion.DOUBTFUL;
    }

    /** Tries the deepest case first, since that one settles it for nearly every answer. */
    private boolean isRightWhen(CaseMode mode) throws IOException {
        List<Case> all = part.cases().statedAndDerived();
        List<CaseRun> plain = allRuns();
        List<Case> cases = IntStream.range(0, all.size())
                .boxed()
                .filter(i -> plain.get(i).effort().deepest() >= mode.cutDepth
                        && mistakeIn(all.get(i), plain.get(i)).isEmpty())
                .sorted(Comparator.comparingInt(i -> -plain.get(i).effort().deepest()))
                .map(all::get)
                .toList();
        for (List<Case> some :
                List.of(cases.stream().limit(1).toList(), cases.stream().skip(1).toList())) {
            List<CaseRun> runs = runner.run(some, mode, steps);
            if (IntStream.range(0, runs.size())
                    .anyMatch(i -> mistakeIn(some.get(i), runs.get(i)).isPresent())) {
                return false;
            }
        }
        return true;
    }

    /** Whether a loop starts its recursion again and again, where the model starts once. That loop may be doing the work. */
    boolean hasLoopAroundRecursion() {
        return IntStream.range(0, statedRuns.size())
                        .anyMatch(i -> statedRuns.get(i).effort().rounds() > 0
                                && statedRuns.get(i).effort().starts() >= MIN_STARTS_OF_CONCERN)
                && part.cases().stated().stream()
                        .allMatch(each -> each.model().effort().starts() < MIN_STARTS_OF_CONCERN);
    }

    /** The rounds that even its smallest case needs, as for filling a table. They do not grow with the case. */
    long fixedRounds() {
        return allRuns().size() == 1
                ? 0
                : allRuns().stream()
                        .mapToLong(run -> run.effort().rounds())
                        .min()
                        .orElse(0);
    }
}
