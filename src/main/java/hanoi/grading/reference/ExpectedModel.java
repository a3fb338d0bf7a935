package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import hanoi.drawing.FinalPicture;
import hanoi.exercise.ExercisePart;
import hanoi.exercise.Expectation;
import hanoi.exercise.GivenCode;
import hanoi.exercise.Rules;
import hanoi.exercise.TaskFile;
import hanoi.exercise.TaskPictures;
import hanoi.fix.edits.ModelCode;
import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.Effort;
import hanoi.source.TextOffsets;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.Cases;
import hanoi.source.call.MethodFinder;
import hanoi.source.call.Signature;
import hanoi.source.syntax.CaseCall;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseProgram;
import hanoi.subject.CaseRun;
import hanoi.subject.ProgramFiles;
import hanoi.subject.RunOptions;
import hanoi.subject.RunOutcome;
import hanoi.subject.Status;
import hanoi.subject.WarmJvm;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import hanoi.trace.Value;
import hanoi.util.Lazy;
import hanoi.values.ValueTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes a {@link Model} of what a student expects. The compiler reads each value, as the argument of a method that we add. */
final class ExpectedModel {
    private static final String ECHO = "expected$";

    private final ProgramFiles files;
    private final RunOptions options;
    private final WarmJvm jvm;

    /** {@code files} are as they are shown, and compile. */
    ExpectedModel(ProgramFiles files, RunOptions options, WarmJvm jvm) {
        this.files = files;
        this.options = options;
        this.jvm = jvm;
    }

    /** Throws a {@link UserError} for a value that does not fit its method. */
    Model of(List<Expectation> all) throws IOException {
        Map<MethodDeclaration, List<Integer>> byMethod = new LinkedHashMap<>();
        IntStream.range(0, all.size())
                .forEach(i -> byMethod.computeIfAbsent(all.get(i).method(), any -> new ArrayList<>())
                        .add(i));
        List<CaseRun> values = valuesOf(all);
        List<ModelPart> parts = new ArrayList<>();
        for (List<Integer> places : byMethod.values()) {
            parts.add(partOf(
                    parts.size(),
                    places.stream().map(all::get).toList(),
                    places.stream().map(values::get).toList()));
        }
        List<TaskFile.Run> runs = files.sources().stream()
                .flatMap(source -> TaskFile.runsIn(source.text()).stream())
                .toList();
        if (!runs.isEmpty()) {
            parts.add(mainPart(parts.size(), runs));
        }
        return new Model(
                parts.stream().map(ModelPart::name).collect(Collectors.joining(", ")),
                parts,
                GivenCode.NONE,
                files.sources());
    }

    /** For a main, which should print this. */
    Model ofOutput(String output, String input) {
        return new Model(
                "main",
                List.of(mainPart(0, List.of(new TaskFile.Run(input, output.replace("\\n", "\n"))))),
                GivenCode.NONE,
                files.sources());
    }

    private ModelPart mainPart(int number, List<TaskFile.Run> runs) {
        ExercisePart spec = new ExercisePart(
                Optional.empty(), "", "", List.of(), List.of(), Rules.USUAL.withOrder(Rules.Order.EXACT));
        List<Case> cases = new ArrayList<>();
        for (TaskFile.Run run : runs) {
            CaseCall call = new CaseCall("", run.input());
            FinalPicture picture = pictureOf("main", call, false);
            cases.add(new Case(cases.size(), call, false, runThatGives(Map.of(), Map.of(), run.output(), picture)));
        }
        return partOf(number, spec, Optional.empty(), cases);
    }

    private List<CaseRun> valuesOf(List<Expectation> all) throws IOException {
        List<SourceFile> sources = new ArrayList<>(files.sources());
        Map<Integer, Cases> echoes = new HashMap<>();
        List<Integer> lastFirst = IntStream.range(0, all.size())
                .boxed()
                .sorted(Comparator.comparing(
                                (Integer i) -> all.get(i).method().getEnd().orElseThrow())
                        .reversed())
                .toList();
        for (int i : lastFirst) {
            Expectation each = all.get(i);
            int file = files.sources().indexOf(each.line().file());
            int end = new TextOffsets(each.line().file().text())
                            .of(each.method().getEnd().orElseThrow())
                    + 1;
            String echo = " static %s %s(%s value) { return value; } ".formatted(each.type(), ECHO + i, each.type());
            sources.set(
                    file,
                    new SourceFile(
                            each.line().file().name(),
                            new StringBuilder(sources.get(file).text())
                                    .insert(end, echo)
                                    .toString()));
            Signature signature = new Signature(ECHO + i, List.of("value"), List.of(each.type()), each.type());
            echoes.put(i, new Cases(signature, "", List.of(new CaseCall("", each.asJava())), CaseHelpers.NONE));
        }
        CaseProgram program = CaseProgram.ofModel(files.withSources(sources), echoes);
        List<CaseRun> values = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            Expectation each = all.get(i);
            CaseRun run = null;
            if (program.methodOf(i).isPresent()
                    && program.refusal(options.trusted()).isEmpty()) {
                CaseRunner runner =
                        new CaseRunner(jvm, program, program.metered().target(i, ECHO + i, "", List.of()), options);
                run = jvm.run(
                                program,
                                List.of(runner.request(
                                        0, new CaseCall("", ""), CaseMode.PLAIN, CaseRunner.NO_STEP_LIMIT)),
                                options)
                        .get(0);
            }
            if (run == null || run.returned().isEmpty()) {
                String where =
                        each.line().number() == 0 ? "" : " at " + each.line().describe(files.sources());
                throw new UserError("The expected value " + each.value() + where + " does not fit "
                        + each.method().getName() + ", which gives a value of the type " + each.type() + ".");
            }
            values.add(run);
        }
        return values;
    }

    private ModelPart partOf(int number, List<Expectation> all, List<CaseRun> values) {
        MethodDeclaration method = all.get(0).method();
        if (all.stream()
                        .filter(each -> each.thrown().isEmpty())
                        .map(Expectation::argument)
                        .distinct()
                        .count()
                > 1) {
            throw new UserError("The expected values of " + method.getName()
                    + " must all be what it prints, or all be lists in braces.");
        }
        List<Case> cases = new ArrayList<>();
        for (int i = 0; i < all.size(); i++) {
            ValueTree value = requireNonNull(
                    values.get(i).returned().orElseThrow().after().get(CaseReply.RESULT));
            Expectation each = all.get(i);
            FinalPicture picture = pictureOf(method.getNameAsString(), each.call(), each.isOnlyAPicture());
            cases.add(new Case(i, each.call(), false, runThatGives(each, value, picture)));
        }
        OptionalDouble tolerance =
                all.stream().flatMapToDouble(each -> each.tolerance().stream()).max();
        Rules stated = TaskFile.rulesOf(all.get(0).line().file(), method).orElse(Rules.USUAL);
        // With no model, nothing says how much work is too much.
        Rules rules = new Rules(
                OptionalDouble.empty(),
                stated.tolerance().isPresent() ? stated.tolerance() : tolerance,
                stated.order() == Rules.Order.ANY ? Rules.Order.ANY : Rules.Order.EXACT,
                "",
                stated.has(Rules.Rule.NO_LOOPS) ? Set.of(Rules.Rule.NO_LOOPS) : Set.of());
        String owner = MethodFinder.ownerOf(method).getNameAsString();
        ExercisePart spec = new ExercisePart(Optional.of(Signature.of(method)), owner, "", List.of(), List.of(), rules);
        Cases toCompile = new Cases(
                Signature.of(method), owner, all.stream().map(Expectation::call).toList(), CaseHelpers.NONE);
        return partOf(number, spec, Optional.of(toCompile), cases);
    }

    private ModelPart partOf(int number, ExercisePart spec, Optional<Cases> toCompile, List<Case> cases) {
        ModelPart.AllCases all =
                new ModelPart.AllCases(cases.stream().sorted(Case.BY_SIZE).toList(), List.of(), List.of());
        Checker checker = new Checker(spec, cases, new OwnWords(List.of()));
        String task = files.sources().stream()
                .map(source -> TaskFile.wordsOf(source.text()))
                .collect(Collectors.joining());
        Set<ModelPart.Trait> traits = EnumSet.noneOf(ModelPart.Trait.class);
        if (task.contains(TaskFile.USE_RECURSION)) {
            traits.add(ModelPart.Trait.RECURSIVE);
        }
        if (!task.isEmpty()
                && cases.stream().map(checker::expectedText).distinct().count() > 1) {
            traits.add(ModelPart.Trait.VARIES);
        }
        return new ModelPart(number, spec, toCompile, all, checker, traits, ModelCode.NONE);
    }

    private FinalPicture pictureOf(String method, CaseCall call, boolean isNeeded) {
        Optional<FinalPicture> found = files.sources().stream()
                .flatMap(source -> TaskPictures.in(source.text(), method, call).stream())
                .findFirst();
        if (found.isEmpty() && isNeeded) {
            throw new UserError("This file has no //PICTURE line for " + call.written(method)
                    + ". Keep the cases and the last lines as they were given to you.");
        }
        return found.orElse(FinalPicture.NONE);
    }

    private static CaseRun runThatGives(Expectation expected, ValueTree value, FinalPicture picture) {
        if (expected.isOnlyAPicture()) {
            return runThatGives(Map.of(), Map.of(), "", picture);
        }
        if (expected.thrown().isPresent()) {
            String type = expected.thrown().get();
            return new CaseRun(
                    new CaseOutcome.Threw(
                            List.of(type), new Lazy<>(() -> RunOutcome.of(Status.CRASHED, "It throws " + type + "."))),
                    Effort.NONE,
                    List.of());
        }
        if (expected.argument().isPresent() || expected.field().isPresent()) {
            // What it held before does not matter, as long as it counts as changed.
            String name = expected.field()
                    .map(VariableDeclarator::getNameAsString)
                    .orElseGet(() -> String.valueOf(expected.argument().getAsInt()));
            ValueTree nothing = new ValueTree(new Value.Plain(Value.Kind.NULL, "null"), List.of(), false);
            return runThatGives(Map.of(name, nothing), Map.of(name, value), "", picture);
        }
        return expected.method().getType().isVoidType()
                ? runThatGives(Map.of(), Map.of(), ((Value.Plain) value.root()).text(), picture)
                : runThatGives(Map.of(), Map.of(CaseReply.RESULT, value), "", picture);
    }

    private static CaseRun runThatGives(
            Map<String, ValueTree> before, Map<String, ValueTree> after, String output, FinalPicture picture) {
        String printed = output.lines()
                .map(String::stripTrailing)
                .collect(Collectors.joining("\n"))
                .stripTrailing();
        return new CaseRun(
                new CaseOutcome.Returned(before, after, printed, picture, true, new CaseOutcome.Checked(false, false)),
                Effort.NONE,
                List.of());
    }
}
