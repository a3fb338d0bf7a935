package hanoi.grading.reference;

import hanoi.exercise.ExerciseSpec;
import hanoi.recorder.ValueSlot;
import hanoi.source.SourceProblem;
import hanoi.source.compile.Compilation;
import hanoi.source.syntax.CaseComment;
import hanoi.subject.CaseRun;
import hanoi.subject.Cases;
import hanoi.subject.DetailLevel;
import hanoi.subject.ProgramRunner;
import hanoi.subject.RunOptions;
import hanoi.subject.RunOutcome;
import hanoi.subject.Status;
import hanoi.subject.WarmJvm;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.Message;
import hanoi.text.UserError;
import hanoi.trace.Call;
import hanoi.trace.SourceFile;
import hanoi.values.Quoting;
import hanoi.values.ValueTree;
import java.io.IOException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.io.function.IOSupplier;

/** Runs a model solution on its cases, and decides what is compared in them. */
final class ModelReader {
    private static final int MAX_INNER_CASES = 24;

    /** A run of the model, with its arguments and static fields as they were before the call, and a way to repeat it. */
    private record Tried(CaseInput input, CaseRun run, Map<ValueSlot, ValueTree> before, IOSupplier<CaseRun> again) {}

    private final Submission submission;
    private final RunOptions options;
    private final WarmJvm jvm;
    private final List<SubmittedFile> files;
    private final SourceFile source;
    private final ExerciseSpec spec;
    private final List<CaseInput> listed;

    /** Throws a {@link UserError} if the model does not compile, or has no cases. */
    ModelReader(Submission submission, RunOptions options, WarmJvm jvm) throws IOException {
        this.submission = submission;
        this.options = options;
        this.jvm = jvm;
        files = submission.files(options.encoding());
        if (files.stream().noneMatch(SubmittedFile::isJava)) {
            throw new UserError("The model is not a Java file.");
        }
        Compilation plain = jvm.compileCases(submission, files, options, Cases.NONE, DetailLevel.CALLS)
                .compiled();
        if (!plain.errors().isEmpty()) {
            SourceProblem error = plain.errors().get(0);
            throw new UserError(
                    "It does not compile. At " + error.line().describe(plain.sources()) + ": " + error.text() + ".");
        }
        source = plain.sources().stream()
                .filter(each -> CaseComment.anyIn(each.text(), CaseComment.Kind.CALL, CaseComment.Kind.IN))
                .findFirst()
                .orElse(plain.sources().get(0));
        spec = ExerciseSpec.of(source);
        listed = CaseInputs.listedIn(spec, plain.startsByItself());
    }

    /** Throws a {@link UserError} if the model fails one of its own cases. */
    Model read() throws IOException {
        List<Tried> all = tryAll(listedAndInnerCases(), DetailLevel.CALLS);
        Set<ValueSlot> changed = changedIn(all);
        boolean prints = all.stream()
                .anyMatch(each ->
                        each.input().isCall() && !each.run().trimmedOutput().isEmpty());
        Set<ValueSlot> compared = slotsToCompare(changed, prints);

        List<Case> cases = new ArrayList<>();
        for (Tried each : all) {
            Map<ValueSlot, ValueTree> expected = new LinkedHashMap<>(each.run().values());
            expected.keySet().retainAll(compared);
            boolean comparesOutput = prints || !each.input().isCall();
            Optional<String> output = comparesOutput ? Optional.of(each.run().trimmedOutput()) : Optional.empty();
            Case made = new Case(
                    each.input(), expected, output, each.run().recording().calls());
            checkThatItRepeats(made, each.again().get());
            cases.add(made);
        }

        cases.sort(Comparator.comparingInt(Case::calls)
                .thenComparingInt(each -> each.input().text().length()));

        boolean changesFields = changed.stream().anyMatch(ValueSlot.StaticField.class::isInstance);
        return new Model(
                source,
                spec,
                cases,
                all.stream().anyMatch(each -> each.run().recurses()),
                returnsValue() && !changesFields ? resultsIn(all) : Map.of());
    }

    private List<CaseInput> listedAndInnerCases() throws IOException {
        Map<String, CaseInput> all = new LinkedHashMap<>();
        listed.forEach(each -> all.putIfAbsent(each.key(), each));
        // Those that may be shown come first, so that a hidden case only hides what no other gives.
        List<CaseInput> visibleFirst =
                listed.stream().sorted(Comparator.comparing(CaseInput::hidden)).toList();
        for (Tried tried : tryAll(visibleFirst, DetailLevel.LINES)) {
            if (!tried.input().isCall()) {
                continue;
            }
            for (String arguments :
                    CaseInputs.innerCalls(tried.run().trace(), spec.method().orElseThrow())) {
                CaseInput inner = new CaseInput(arguments, true, tried.input().hidden(), false);
                if (all.size() < listed.size() + MAX_INNER_CASES) {
                    all.putIfAbsent(inner.key(), inner);
                }
            }
        }
        return List.copyOf(all.values());
    }

    private List<Tried> tryAll(List<CaseInput> inputs, DetailLevel level) throws IOException {
        Cases cases = CaseInput.casesOf(inputs, spec);
        ProgramRunner runner = jvm.compileCases(submission, files, options, cases, level);
        Optional<RunOutcome> obstacle = runner.obstacleToCases();
        if (obstacle.isPresent()) {
            if (inputs.stream().allMatch(CaseInput::listed)) {
                throw new UserError(obstacle.get().explanation());
            }
            // A recorded argument may have no literal of its type, as a short has none.
            return tryAll(inputs.stream().filter(CaseInput::listed).toList(), level);
        }
        List<Tried> tried = new ArrayList<>();
        for (CaseInput input : inputs) {
            CaseRun run = input.runOn(runner, cases);
            if (run.outcome().status() == Status.FINISHED && !run.isTooLarge()) {
                Map<ValueSlot, ValueTree> before = input.isCall() && level == DetailLevel.CALLS
                        ? runner.runUpToCase(cases.calls().indexOf(input.text()))
                                .values()
                        : Map.of();
                tried.add(new Tried(input, run, before, () -> input.runOn(runner, cases)));
            } else if (input.listed()) {
                throw failureIn(input, run);
            }
        }
        return tried;
    }

    private static UserError failureIn(CaseInput input, CaseRun run) {
        String comment = (input.isCall() ? "//CALL " : "//IN ") + input.text().replace("\n", "\\n");
        Message cause = run.isTooLarge()
                ? Message.of("Its values or its output are too large to compare.")
                : run.outcome().explanation();
        return new UserError(
                Message.of("It fails its own case " + comment + ". ").then(cause));
    }

    /** What the model changes in any case is compared in all, so that a student may not change it where the model does not. */
    private static Set<ValueSlot> changedIn(List<Tried> all) {
        Set<ValueSlot> changed = new HashSet<>();
        for (Tried each : all) {
            each.before().forEach((slot, before) -> {
                ValueTree after = each.run().values().get(slot);
                // Compare the texts, since even a change that is as small as a rounding error counts.
                if (after == null || !before.text(Quoting.JAVA).equals(after.text(Quoting.JAVA))) {
                    changed.add(slot);
                }
            });
        }
        return changed;
    }

    private Set<ValueSlot> slotsToCompare(Set<ValueSlot> changed, boolean prints) {
        Set<ValueSlot> compared = new HashSet<>(changed);
        // Compare fields only if there is no result, output or changed argument.
        if (returnsValue() || prints || changed.stream().anyMatch(ValueSlot.Argument.class::isInstance)) {
            compared.removeIf(ValueSlot.StaticField.class::isInstance);
        }
        if (returnsValue()) {
            compared.add(ValueSlot.RESULT);
        }
        if (spec.method().isPresent() && compared.isEmpty() && !prints) {
            throw new UserError(
                    "Its cases return nothing, change nothing and print nothing, so there is nothing to compare.");
        }
        return compared;
    }

    private boolean returnsValue() {
        return spec.method().filter(method -> !method.isVoid()).isPresent();
    }

    private void checkThatItRepeats(Case expected, CaseRun again) {
        if (again.outcome().status() != Status.FINISHED
                || expected.differenceIn(again, spec.method()).isPresent()) {
            throw new UserError("It does not do the same each time in "
                    + expected.input().writtenFor(spec.method()) + ", so no answer can be compared with it.");
        }
    }

    /** Only of cases that a hint may show. */
    private Map<List<String>, String> resultsIn(List<Tried> all) {
        Map<List<String>, String> results = new HashMap<>();
        for (Tried each : all) {
            if (each.input().isCall()
                    && !each.input().hidden()
                    && each.run().recording().calls() > 0) {
                Call first = each.run().trace().call(BigInteger.ONE);
                if (first.method().name().equals(spec.method().orElseThrow().name()) && first.result() != null) {
                    results.put(first.arguments(), first.result());
                }
            }
        }
        return results;
    }
}
