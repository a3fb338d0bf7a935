package hanoi.grading.reference;

import hanoi.exercise.Rules;
import hanoi.grading.Grade;
import hanoi.grading.Leeway;
import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseTarget;
import hanoi.recorder.child.protocol.Effort;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.source.SourceLine;
import hanoi.source.call.CaseHarness;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.Signature;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseProgram;
import hanoi.subject.CaseRun;
import hanoi.subject.RunOptions;
import hanoi.subject.RunOutcome;
import hanoi.subject.Status;
import hanoi.subject.WarmJvm;
import hanoi.text.Assumption;
import hanoi.text.Numbers;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Runs one method of an answer on its cases, and gathers the {@link Evidence}. */
final class Attempt {
    record OtherName(String wanted, String found) implements Assumption {
        @Override
        public String sentence() {
            return "It has no method named " + wanted + ", so " + found + " is marked, which has the same types.";
        }
    }

    private static final int FAR_MORE = 10;
    private static final int MIN_STEPS_OF_CONCERN = 100;

    /** A run that has made this many calls when it is stopped is at work, and not stuck in a loop. */
    private static final long MANY_CALLS = 1_000_000;

    /** If the task asks for efficiency, a run is stopped this many steps after it has broken the rule. */
    private static final long STEPS_PAST_THE_RULE = 50_000_000;

    private final ModelPart part;
    private final Answer answer;
    private final WarmJvm jvm;
    private final RunOptions options;
    private final List<Case> stated;
    final Evidence found;

    /** Empty unless its cases were run. */
    Optional<CaseRunner> runner = Optional.empty();

    /** One for each stated case. */
    List<CaseRun> statedRuns = List.of();

    Attempt(ModelPart part, Answer answer, WarmJvm jvm, RunOptions options) {
        this.part = part;
        this.answer = answer;
        this.jvm = jvm;
        this.options = options;
        stated = part.cases().stated();
        found = new Evidence(part);
    }

    Evidence run() throws IOException {
        CaseProgram program = answer.program();
        Optional<CaseHarness.Found> method = program.methodOf(part.number());
        String name = method.map(each -> each.method().name()).orElse(part.name());
        Optional<RunOutcome> obstacle = program.refusal(options.trusted())
                .or(() -> answer.errorsBehind(name))
                .or(() ->
                        program.problemWith(part.number()).map(problem -> RunOutcome.of(Status.NOT_STARTED, problem)));
        if (obstacle.isPresent()) {
            return found.stoppedBy(Grade.UNREADABLE, obstacle.get());
        }
        Optional<CaseTarget> target = part.toCompile().isEmpty()
                ? program.metered().mainAsTarget()
                : method.map(any -> program.metered()
                        .target(
                                part.number(),
                                name,
                                part.rules().checker(),
                                part.checker().fields()));
        if (target.isEmpty()) {
            return missing("");
        }
        found.names = new CaseNames(name, target.get().isMain());
        found.compiles = answer.compilesAsHandedIn();
        found.fingerprint = answer.shown().stream().map(SourceFile::text).collect(Collectors.joining());
        method.ifPresent(own -> found.helpers = own.helpers());
        found.isConstant = method.filter(CaseHarness.Found::isConstant).isPresent() && part.has(ModelPart.Trait.VARIES);
        return runCases(new CaseRunner(jvm, program, target.get(), options));
    }

    private Evidence missing(String more) {
        String wanted = part.spec().method().map(Signature::header).orElse("main");
        Evidence none = new Evidence(part)
                .stoppedBy(Grade.MISSING, RunOutcome.of(Status.NOT_STARTED, "It has no method " + wanted + "."));
        none.teachersConcerns.add("The method " + part.name() + " is missing, and scores 0." + more);
        return none;
    }

    private Evidence runCases(CaseRunner runner) throws IOException {
        long mostOfModel = stated.stream()
                .mapToLong(each -> each.model().effort().steps())
                .max()
                .orElseThrow();
        long steps = part.rules().has(Rules.Rule.EFFICIENT)
                ? FAR_MORE * mostOfModel + STEPS_PAST_THE_RULE
                : CaseRunner.NO_STEP_LIMIT;
        List<CaseRun> runs = runner.run(stated, CaseMode.PLAIN, steps);
        this.runner = Optional.of(runner);
        statedRuns = runs;
        if (runs.stream()
                .flatMap(run -> run.returned().stream())
                .anyMatch(run -> !run.after().isEmpty()
                        && !run.after().keySet().containsAll(part.checker().fields()))) {
            return found.stoppedBy(
                    Grade.UNREADABLE,
                    RunOutcome.of(
                            Status.NOT_STARTED,
                            "The task is judged by a field that this program does not have: "
                                    + String.join(", ", part.checker().fields()) + "."));
        }
        for (int i = 0; i < runs.size(); i++) {
            note(stated.get(i), runs.get(i));
        }
        WordingCheck.mendIn(found.cases, part.checker().modelsWords(), answer.words());
        noteUnfinished(runs);
        long right = found.cases.stream().filter(each -> !each.isWrong()).count();
        String name = found.names.method();
        if (!name.equals(part.name())) {
            // Another question's method may have the same types, so the types alone are no evidence.
            if (!MethodFinder.isLike(name, part.name()) && 2 * right <= runs.size()) {
                return missing(" Its method " + name + " has the same types, but seems to do something else.");
            }
            found.assumptions.add(new OtherName(part.name(), name));
        }
        boolean allFinish = runs.stream().noneMatch(run -> run.outcome() instanceof CaseOutcome.Stopped);
        if (right == runs.size() && allFinish) {
            probe(runner, runs);
        } else {
            boolean recurses = runs.stream().anyMatch(run -> run.effort().deepest() > 1)
                    || runner.program().metered().canRecurse(runner.target().method());
            found.recursion = recurses ? Probes.Recursion.DOES_THE_WORK : Probes.Recursion.NONE;
            found.isConstant |= right < runs.size() && doesNothing(runs);
        }
        if (part.rules().has(Rules.Rule.NO_LOOPS)) {
            runs.stream().filter(run -> run.effort().rounds() > 0).findFirst().ifPresent(run -> {
                found.recursion = Probes.Recursion.FORBIDDEN_LOOP;
                noteLoop(run);
            });
        }
        return found;
    }

    private void note(Case each, CaseRun run) {
        TriedCase tried = TriedCase.of(each, run, part.checker(), answer.words());
        found.cases.add(tried);
        found.calls += run.effort().calls();
        found.doubt = found.doubt.or(() -> run.breakOff().flatMap(RunOutcome::doubt));
        if (tried.isWrong()
                && run.returned().filter(returned -> !returned.isWhole()).isPresent()) {
            found.doubt = Optional.of("Its values or its output are larger than Hanoi keeps, so it may be right.");
        }
    }

    private void noteLoop(CaseRun run) {
        SourceLine line = answer.program().metered().lineOfLoop(run.effort().firstLoop());
        found.placeOfLoop = line.describe(answer.shown());
        found.loop = Optional.of(line);
    }

    /** If it is right wherever it finishes, a case that it is still working on may be right too. */
    private void noteUnfinished(List<CaseRun> runs) {
        List<Integer> busy = IntStream.range(0, runs.size())
                .boxed()
                .filter(i -> runs.get(i).stoppedAt(StopReason.OUT_OF_TIME)
                        || runs.get(i).stoppedAt(StopReason.TOO_MANY_STEPS))
                .filter(i -> runs.get(i).effort().calls() >= MANY_CALLS)
                .toList();
        if (busy.size() < found.cases.stream().filter(TriedCase::isWrong).count() || busy.size() == runs.size()) {
            return;
        }
        for (int i : busy) {
            found.cases.set(i, found.cases.get(i).withDifferences(difference -> difference.allowedAs(Leeway.TIME)));
            if (part.rules().has(Rules.Rule.EFFICIENT)) {
                found.tooSlow = Optional.of(nameOf(stated.get(i)) + " had made "
                        + Numbers.plural(runs.get(i).effort().calls(), "call") + " when it was stopped");
            }
        }
    }

    private String nameOf(Case each) {
        return each.hidden() ? "a hidden case" : found.names.written(each.call());
    }

    /** Whether it gives the same in every case, or gives back what it was given, with no call and no loop. */
    private boolean doesNothing(List<CaseRun> runs) {
        if (runs.size() < 2
                || runs.stream()
                        .anyMatch(run ->
                                run.effort().steps() > 0 || run.returned().isEmpty())) {
            return false;
        }
        return runs.stream()
                                .map(run -> part.checker().textOf(run)
                                        + run.returned().orElseThrow().output()
                                        + run.returned().orElseThrow().drawn().hashCode())
                                .distinct()
                                .count()
                        == 1
                || runs.stream()
                        .map(run -> run.returned().orElseThrow())
                        .allMatch(run -> run.output().isEmpty()
                                && run.drawn().figures() == 0
                                && run.before().values().containsAll(run.after().values()));
    }

    private void probe(CaseRunner runner, List<CaseRun> runs) throws IOException {
        Probes probes = new Probes(part, runner, answer.words(), runs);
        probes.mistakesTheSecondTime()
                .forEach((place, mistake) ->
                        found.cases.set(place, found.cases.get(place).wrongTheSecondTime(mistake)));
        probes.disagreements().stream().findFirst().ifPresent(first -> {
            String line = part.names().asComment(first.where().call());
            found.callToAdd = Optional.of(line);
            found.teachersConcerns.add("It passes your cases, but "
                    + found.names.written(first.where().call()) + " "
                    + first.how().besideTheModel() + ". If the task includes that call, add this line to the model: "
                    + line);
        });
        if (part.has(ModelPart.Trait.RECURSIVE)) {
            found.recursion = probes.recursion();
            runs.stream()
                    .filter(run -> run.effort().rounds() > 0)
                    .findFirst()
                    .filter(any -> found.recursion == Probes.Recursion.TOKEN)
                    .ifPresent(this::noteLoop);
            if (found.recursion == Probes.Recursion.DOES_THE_WORK && probes.hasLoopAroundRecursion()) {
                found.teachersConcerns.add(
                        "A loop starts its recursion again and again. Check that the recursion does the work.");
            }
        }
        runs.stream()
                .flatMap(run -> part.checker().argumentChangedBy(run).stream())
                .findFirst()
                .ifPresent(name -> found.concerns.add(
                        "It changes " + name + ", which belongs to its caller. The model leaves it as it is."));
        noteSlowness(runner, runs, probes.fixedRounds());
    }

    private void noteSlowness(CaseRunner runner, List<CaseRun> runs, long fixedRounds) throws IOException {
        boolean isRule = part.rules().has(Rules.Rule.EFFICIENT);
        List<Case> cases = new ArrayList<>(part.cases().large());
        List<CaseRun> all = new ArrayList<>(runner.run(cases, CaseMode.PLAIN, MANY_CALLS + fixedRounds));
        // The last one that is too slow is named, so the teacher's own cases come last.
        cases.addAll(stated);
        all.addAll(runs);
        for (int i = 0; i < cases.size(); i++) {
            Effort own = all.get(i).effort();
            Effort model = cases.get(i).model().effort();
            long made = isRule ? own.steps() - fixedRounds : own.calls();
            long needed = Math.max(1, isRule ? model.steps() : model.calls());
            if (made >= MIN_STEPS_OF_CONCERN
                    && made > FAR_MORE * needed
                    && all.get(i)
                            .breakOff()
                            .filter(how -> how.status() == Status.CRASHED)
                            .isEmpty()) {
                String more = all.get(i).breakOff().isPresent() ? "more than " : "";
                found.tooSlow = Optional.of(nameOf(cases.get(i))
                        + (isRule
                                ? " takes " + more + Numbers.plural(made, "step")
                                : " makes " + Numbers.plural(made, "call"))
                        + ", where " + needed + " would do");
            }
        }
        if (!isRule) {
            found.tooSlow.ifPresent(
                    how -> found.concerns.add("Its calls grow far faster than they need to: " + how + "."));
            found.tooSlow = Optional.empty();
        }
    }
}
