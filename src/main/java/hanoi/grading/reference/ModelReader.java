package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import hanoi.exercise.ExercisePart;
import hanoi.exercise.ExerciseSpec;
import hanoi.exercise.Rules;
import hanoi.exercise.Variations;
import hanoi.fix.edits.ModelCode;
import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseTarget;
import hanoi.source.SourceProblem;
import hanoi.source.call.Cases;
import hanoi.source.compile.Compilation;
import hanoi.source.syntax.CaseCall;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseProgram;
import hanoi.subject.CaseRun;
import hanoi.subject.ProgramFiles;
import hanoi.subject.RunOptions;
import hanoi.subject.RunOutcome;
import hanoi.subject.WarmJvm;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.Message;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Compiles a model solution, and runs it on its cases. Each method throws a {@link UserError} if the model cannot be used. */
final class ModelReader {
    /** A case that we made up is dropped if the model needs more steps than this, so that no answer has to wait for it. */
    private static final long MAX_DERIVED_STEPS = 20_000;

    private final RunOptions options;
    private final WarmJvm jvm;
    private final ProgramFiles files;
    private final ExerciseSpec spec;
    private final List<SourceFile> sources;
    private final Map<Integer, Cases> toCompile = new HashMap<>();

    ModelReader(Submission submission, RunOptions options, WarmJvm jvm) throws IOException {
        this.options = options;
        this.jvm = jvm;
        List<SubmittedFile> all = submission.files(options.encoding());
        if (all.stream().noneMatch(SubmittedFile::isJava)) {
            throw new UserError("The model is not a Java file.");
        }
        jvm.start();
        files = ProgramFiles.read(all, options.encoding());
        Compilation plain = CaseProgram.ofModel(files, Map.of()).compiled();
        if (!plain.errors().isEmpty()) {
            SourceProblem error = plain.errors().get(0);
            throw new UserError(
                    "It does not compile. At " + error.line().describe(plain.sources()) + ": " + error.text() + ".");
        }
        sources = plain.sources();
        spec = ExerciseSpec.of(sources, plain.startsByItself());
    }

    Model read() throws IOException {
        List<ExercisePart> parts = spec.parts();
        for (int number = 0; number < parts.size(); number++) {
            ExercisePart part = parts.get(number);
            if (part.method().isPresent()) {
                List<CaseCall> calls = CaseCalls.stated(part).stream()
                        .map(ExercisePart.StatedCase::call)
                        .toList();
                toCompile.put(
                        number,
                        new Cases(
                                part.method().get(),
                                part.owner(),
                                calls,
                                spec.given().helpersOf(number, part)));
            }
        }
        CaseProgram program = CaseProgram.ofModel(files, toCompile);
        Optional<RunOutcome> refusal = program.refusal(options.trusted());
        if (refusal.isPresent()) {
            throw new UserError(refusal.get().explanation());
        }
        List<ModelPart> read = new ArrayList<>();
        for (int number = 0; number < parts.size(); number++) {
            read.add(readPart(number, program));
        }
        String name = parts.stream()
                .filter(part -> part.method().isPresent())
                .map(ExercisePart::name)
                .collect(Collectors.joining(", "));
        return new Model(
                name.isEmpty() ? parts.get(0).cases().get(0).line().file().name() : name, read, spec.given(), sources);
    }

    private ModelPart readPart(int number, CaseProgram program) throws IOException {
        ExercisePart part = spec.parts().get(number);
        if (program.problemWith(number).isPresent()) {
            throw uncallableCase(number, program.problemWith(number).get());
        }
        List<String> fields = List.of();
        List<Case> stated = runStated(part, runnerOf(number, program, fields));
        if (!Checker.seesAnythingIn(part, stated)) {
            // Compare fields only if there is no result, output or changed argument.
            fields = List.of(CaseTarget.ALL_FIELDS);
            stated = runStated(part, runnerOf(number, program, fields));
        }
        Checker checker = new Checker(part, stated, new OwnWords(sources));
        checkThatItPasses(part, checker, stated, runnerOf(number, program, checker.fields()));
        Map<CaseCall, Boolean> derived = CaseCalls.derived(stated, part);
        List<CaseCall> calls = stated.stream().map(Case::call).toList();
        List<CaseCall> large =
                part.rules().has(Rules.Rule.EFFICIENT) && part.method().isPresent()
                        ? Variations.larger(calls)
                        : List.of();
        List<CaseCall> all = Stream.of(calls, derived.keySet(), large)
                .flatMap(Collection::stream)
                .toList();
        CaseProgram withAll = program;
        if (part.method().isPresent()) {
            Cases more = requireNonNull(toCompile.get(number)).withCalls(all);
            withAll = CaseProgram.ofModel(files, Map.of(number, more));
            // A recorded argument may have no literal of its type, as a short has none.
            if (withAll.methodOf(number).isEmpty()) {
                return partOf(number, new ModelPart.AllCases(sorted(stated), List.of(), List.of()), checker, program);
            }
            toCompile.put(number, more);
        }
        CaseRunner runner = runnerOf(number, withAll, checker.fields());
        List<CaseRun> runs = jvm.run(
                withAll,
                IntStream.range(stated.size(), all.size())
                        .mapToObj(i -> runner.request(i, all.get(i), CaseMode.PLAIN, MAX_DERIVED_STEPS))
                        .toList(),
                options);
        List<Case> madeUp = new ArrayList<>();
        List<Case> larger = new ArrayList<>();
        for (int i = stated.size(); i < all.size(); i++) {
            Case each = new Case(i, all.get(i), derived.getOrDefault(all.get(i), false), runs.get(i - stated.size()));
            if (isLike(stated, each, checker) && checker.acceptsTheModelIn(each)) {
                (i < stated.size() + derived.size() ? madeUp : larger).add(each);
            }
        }
        return partOf(number, new ModelPart.AllCases(sorted(stated), sorted(madeUp), sorted(larger)), checker, withAll);
    }

    /** Whether the model does in a case that we made up what it does in some stated case. */
    private static boolean isLike(List<Case> stated, Case madeUp, Checker checker) {
        if (madeUp.model().outcome() instanceof CaseOutcome.Threw) {
            return stated.stream()
                    .anyMatch(each -> each.model().breakOff().isPresent()
                            && checker.expectedText(each).equals(checker.expectedText(madeUp)));
        }
        return madeUp.model().returned().isPresent()
                && (!ModelEvidence.listsSomethingTwice(madeUp)
                        || stated.stream().anyMatch(ModelEvidence::listsSomethingTwice));
    }

    private static List<Case> sorted(List<Case> cases) {
        return cases.stream().sorted(Case.BY_SIZE).toList();
    }

    private CaseRunner runnerOf(int number, CaseProgram program, List<String> fields) {
        ExercisePart part = spec.parts().get(number);
        CaseTarget target = part.method().isEmpty()
                ? program.metered().mainAsTarget().orElseThrow()
                : program.metered().target(number, part.name(), part.rules().checker(), fields);
        return new CaseRunner(jvm, program, target, options);
    }

    /** Tries the cases one by one, to name the line. */
    private UserError uncallableCase(int number, String problem) {
        for (ExercisePart.StatedCase each : spec.parts().get(number).cases()) {
            Cases alone = requireNonNull(toCompile.get(number)).withCalls(List.of(each.call()));
            Optional<String> own =
                    CaseProgram.ofModel(files, Map.of(number, alone)).problemWith(number);
            if (own.isPresent()) {
                return new UserError("Look at its case at " + each.line().describe(sources) + ". " + own.get());
            }
        }
        return new UserError(problem);
    }

    private List<Case> runStated(ExercisePart part, CaseRunner runner) throws IOException {
        List<ExercisePart.StatedCase> stated = CaseCalls.stated(part);
        List<CaseRun> runs = jvm.run(
                runner.program(),
                IntStream.range(0, stated.size())
                        .mapToObj(i -> runner.request(
                                i, stated.get(i).call(), CaseMode.WITH_INNER_CALLS, CaseRunner.NO_STEP_LIMIT))
                        .toList(),
                options);
        List<Case> cases = new ArrayList<>();
        for (int i = 0; i < runs.size(); i++) {
            CaseRun run = runs.get(i);
            Case made = new Case(i, stated.get(i).call(), stated.get(i).hidden(), run);
            if (run.breakOff().isPresent() && !throwsOnPurpose(run)) {
                throw failureIn(part, made, run.breakOff().get().explanation());
            }
            if (run.returned().filter(returned -> !returned.isWhole()).isPresent()) {
                throw failureIn(part, made, Message.of("Its values or its output are too large to compare."));
            }
            cases.add(made);
        }
        return cases;
    }

    /** An exception is part of the task if the model names it, in its code or in its comments. */
    private boolean throwsOnPurpose(CaseRun run) {
        if (!(run.outcome() instanceof CaseOutcome.Threw threw)
                || threw.types().get(0).isEmpty()) {
            return false;
        }
        Pattern name = Pattern.compile("\\b" + Pattern.quote(threw.types().get(0)) + "\\b");
        return sources.stream().anyMatch(source -> name.matcher(source.text()).find());
    }

    private static UserError failureIn(ExercisePart part, Case failed, Message cause) {
        return new UserError(Message.of("It fails its own case "
                        + new CaseNames(part.name(), part.method().isEmpty()).asComment(failed.call()) + ". ")
                .then(cause));
    }

    private static void checkThatItPasses(ExercisePart part, Checker checker, List<Case> stated, CaseRunner runner)
            throws IOException {
        List<CaseRun> again = runner.run(stated, CaseMode.PLAIN, CaseRunner.NO_STEP_LIMIT);
        for (int i = 0; i < stated.size(); i++) {
            if (!checker.acceptsTheModelIn(stated.get(i))) {
                throw failureIn(
                        part,
                        stated.get(i),
                        Message.of(part.rules().checker() + " does not accept the model's result."));
            }
            if (!checker.differencesIn(stated.get(i), again.get(i), checker.modelsWords())
                    .isEmpty()) {
                throw new UserError("It does not do the same each time in "
                        + new CaseNames(part.name(), part.method().isEmpty())
                                .written(stated.get(i).call()) + ", so no answer can be compared with it.");
            }
        }
    }

    private ModelPart partOf(int number, ModelPart.AllCases cases, Checker checker, CaseProgram program)
            throws IOException {
        CaseRunner runner = runnerOf(number, program, checker.fields());
        List<Case> all = cases.statedAndDerived();
        Set<ModelPart.Trait> traits = EnumSet.noneOf(ModelPart.Trait.class);
        if (all.stream().anyMatch(each -> each.model().effort().deepest() > 1)) {
            traits.add(ModelPart.Trait.RECURSIVE);
        }
        long steps = Probes.stepLimitAfter(all.stream().map(Case::model).toList());
        if (!passes(checker, all, runner.run(all, CaseMode.CUT_AT_THREE, steps))) {
            traits.add(ModelPart.Trait.NEEDS_DEEP_CALLS);
        }
        List<Case> twice = Probes.twice(cases.stated());
        if (!runner.target().isMain() && passes(checker, twice, runner.run(twice, CaseMode.AFTER_THE_LAST, steps))) {
            traits.add(ModelPart.Trait.REPEATS);
        }
        boolean hasObjects =
                cases.stated().stream().anyMatch(each -> !each.call().receiver().isEmpty());
        if (hasObjects
                && passes(checker, cases.stated(), runner.run(cases.stated(), CaseMode.TWICE_ON_ITS_OBJECT, steps))) {
            traits.add(ModelPart.Trait.REPEATS_ON_AN_OBJECT);
        }
        if (all.stream().map(checker::expectedText).distinct().count() > 1) {
            traits.add(ModelPart.Trait.VARIES);
        }
        return new ModelPart(
                number,
                spec.parts().get(number),
                Optional.ofNullable(toCompile.get(number)),
                cases,
                checker,
                traits,
                new ModelCode(sources, spec.parts().get(number).name()));
    }

    private static boolean passes(Checker checker, List<Case> cases, List<CaseRun> runs) {
        return IntStream.range(0, cases.size())
                .allMatch(i -> checker.differencesIn(cases.get(i), runs.get(i), checker.modelsWords())
                        .isEmpty());
    }
}
