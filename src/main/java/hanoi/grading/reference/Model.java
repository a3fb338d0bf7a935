package hanoi.grading.reference;

import static java.util.Objects.requireNonNull;

import hanoi.exercise.ExerciseFile;
import hanoi.recorder.Recording;
import hanoi.recorder.child.values.CaseValues;
import hanoi.recorder.launch.Recorder;
import hanoi.source.SourceProblem;
import hanoi.source.call.Signature;
import hanoi.source.compile.Compilation;
import hanoi.subject.CaseRunner;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import hanoi.trace.Call;
import hanoi.trace.Moment;
import hanoi.trace.Position;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import hanoi.trace.Value;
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
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * A model solution, and the cases that it gives. They depend only on its text, so they are the same for every student and every run.
 *
 * @param cases the smallest first
 * @param results what the marked method returns for some arguments, both as a trace has them
 */
record Model(
        SourceFile source,
        ExerciseFile file,
        List<Case> cases,
        boolean isRecursive,
        Map<List<String>, String> results) {
    private static final int MAX_FREE_CASES = 24;
    private static final int MAX_CALLS_SEARCHED = 300;
    private static final int VALUES_PER_RANGE = 6;

    /** A case before the model has been run on it. One that is not {@code listed} is dropped if the model fails it. */
    private record Candidate(String text, boolean isCall, boolean hidden, boolean listed) {}

    private record Tried(Candidate candidate, CaseRunner.CaseRun run, Map<String, String> before) {}

    /** Throws a {@link UserError} if it fails one of its own cases. */
    static Model of(Submission submission, RunOptions options, Recorder recorder) throws IOException {
        List<SubmittedFile> files = submission.files(options.encoding());
        if (files.stream().noneMatch(SubmittedFile::isJava)) {
            throw new UserError("It is no Java file.");
        }
        Compilation plain = new CaseRunner(files, options, Optional.empty(), List.of(), false).compiled();
        if (!plain.errors().isEmpty()) {
            SourceProblem error = plain.errors().get(0);
            throw new UserError(
                    "It does not compile. At " + error.line().describe(plain.sources()) + ": " + error.text() + ".");
        }
        SourceFile source = plain.sources().stream()
                .filter(each -> each.text().matches("(?s).*//(CALL|IN)\\b.*"))
                .findFirst()
                .orElse(plain.sources().get(0));
        ExerciseFile file = ExerciseFile.of(source);
        List<Candidate> listed = listedIn(file, plain.startsByItself());
        Map<String, Candidate> all = new LinkedHashMap<>();
        listed.forEach(each -> all.putIfAbsent(keyOf(each), each));
        // Those that may be shown come first, so that a hidden case only hides what no other gives.
        for (Tried tried : tryAll(
                listed.stream().sorted(Comparator.comparing(Candidate::hidden)).toList(),
                files,
                options,
                file,
                true,
                recorder)) {
            for (String arguments : tried.candidate().isCall()
                    ? innerCalls(tried.run().trace(), file.method().orElseThrow())
                    : List.<String>of()) {
                Candidate inner =
                        new Candidate(arguments, true, tried.candidate().hidden(), false);
                if (all.size() < listed.size() + MAX_FREE_CASES) {
                    all.putIfAbsent(keyOf(inner), inner);
                }
            }
        }
        return from(
                source,
                file,
                tryAll(List.copyOf(all.values()), files, options, file, false, recorder),
                recorder,
                files,
                options);
    }

    private static String keyOf(Candidate candidate) {
        return candidate.isCall()
                ? candidate
                        .text()
                        .replaceAll("new \\w+(\\[])+ *", "")
                        .replaceAll("(\"(?:[^\"\\\\]|\\\\.)*+\"|' ')|\\s", "$1")
                : "\n" + candidate.text();
    }

    private static List<Candidate> listedIn(ExerciseFile file, boolean startsByItself) {
        List<Candidate> listed = new ArrayList<>();
        file.calls().forEach(line -> listed.add(new Candidate(line.text(), true, line.hidden(), true)));
        file.inputs().forEach(line -> listed.add(new Candidate(line.text(), false, line.hidden(), true)));
        Random random = new Random(1);
        for (ExerciseFile.Range range : file.ranges()) {
            ExerciseFile.Line like = file.calls().stream()
                    .min(Comparator.comparing(ExerciseFile.Line::hidden))
                    .orElseThrow();
            for (int i = 0; i < VALUES_PER_RANGE; i++) {
                long value = i == 0
                        ? range.first()
                        : i == 1
                                ? range.last()
                                : range.first() + Math.floorMod(random.nextLong(), range.last() - range.first() + 1);
                listed.add(new Candidate(
                        ExerciseFile.withArgument(
                                like.text(), range.parameter(), value + (value == (int) value ? "" : "L")),
                        true,
                        like.hidden(),
                        true));
            }
        }
        if (listed.isEmpty() && !startsByItself) {
            throw new UserError("It has no cases. Put a line such as //CALL 4 above its method.");
        }
        return listed.isEmpty() ? List.of(new Candidate("", false, false, true)) : listed;
    }

    private static List<Tried> tryAll(
            List<Candidate> candidates,
            List<SubmittedFile> files,
            RunOptions options,
            ExerciseFile file,
            boolean withLines,
            Recorder recorder)
            throws IOException {
        List<String> calls = candidates.stream()
                .filter(Candidate::isCall)
                .map(Candidate::text)
                .toList();
        CaseRunner runner = new CaseRunner(files, options, file.method(), calls, withLines);
        if (runner.obstacle().isPresent()) {
            List<Candidate> listed =
                    candidates.stream().filter(Candidate::listed).toList();
            if (listed.size() == candidates.size()) {
                throw new UserError(runner.obstacle().get().explanation());
            }
            // A recorded argument may have no literal of its type, as a short has none.
            return tryAll(listed, files, options, file, withLines, recorder);
        }
        List<Tried> tried = new ArrayList<>();
        for (Candidate each : candidates) {
            int index = calls.indexOf(each.text());
            CaseRunner.CaseRun run =
                    each.isCall() ? runner.runCall(index, recorder) : runner.runMain(each.text(), recorder);
            if (run.outcome().status() == Status.FINISHED && !run.isTooLarge()) {
                tried.add(new Tried(
                        each,
                        run,
                        each.isCall() && !withLines
                                ? runner.runUpToCall(index, recorder).values()
                                : Map.of()));
            } else if (each.listed()) {
                throw new UserError("It fails its own case " + (each.isCall() ? "//CALL " : "//IN ")
                        + each.text().replace("\n", "\\n") + ". "
                        + (run.isTooLarge()
                                ? "Its values or its output are too large to compare."
                                : run.outcome().explanation()));
            }
        }
        return tried;
    }

    /** The arguments of the calls that the marked method makes to itself, the deepest first. */
    private static List<String> innerCalls(Trace trace, Signature method) {
        List<String> found = new ArrayList<>();
        for (int number = trace.calls()
                        .min(BigInteger.valueOf(MAX_CALLS_SEARCHED))
                        .intValue();
                number > 1;
                number--) {
            Call call = trace.call(BigInteger.valueOf(number));
            Moment start = trace.detail()
                    .flatMap(detail -> detail.at(Position.of(call.firstStep())))
                    .orElse(null);
            if (start != null
                    && call.method().name().equals(method.name())
                    && call.method().parameters().equals(method.parameterNames())) {
                Map<String, Value> variables = start.running().variables();
                Values.asArguments(
                                method.parameterNames().stream()
                                        .map(name -> requireNonNull(variables.get(name)))
                                        .toList(),
                                start)
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    /** A value is compared in every case if the model changes it in any, so that a student may not change it where the model does not. */
    private static Model from(
            SourceFile source,
            ExerciseFile file,
            List<Tried> all,
            Recorder recorder,
            List<SubmittedFile> files,
            RunOptions options)
            throws IOException {
        List<Tried> again = tryAll(all.stream().map(Tried::candidate).toList(), files, options, file, false, recorder);
        Set<String> changed = new HashSet<>();
        all.forEach(each -> each.before().forEach((name, value) -> {
            if (!value.equals(each.run().values().get(name))) {
                changed.add(name);
            }
        }));
        boolean returns = file.method().filter(method -> !method.isVoid()).isPresent();
        boolean prints = all.stream()
                .anyMatch(each -> each.candidate().isCall()
                        && !Values.trimmed(each.run().output()).isEmpty());
        boolean changesFields = changed.stream().anyMatch(name -> name.startsWith(CaseValues.FIELD));
        // Fields are the model's own business, unless they are all that it leaves behind.
        if (returns || prints || changed.stream().anyMatch(name -> name.startsWith(CaseValues.ARGUMENT))) {
            changed.removeIf(name -> name.startsWith(CaseValues.FIELD));
        }
        if (returns) {
            changed.add(CaseValues.RESULT);
        }
        if (file.method().isPresent() && changed.isEmpty() && !prints) {
            throw new UserError(
                    "Its cases return nothing, change nothing and print nothing, so there is nothing to compare.");
        }
        List<Case> cases = new ArrayList<>();
        Map<List<String>, String> results = new HashMap<>();
        for (int i = 0; i < all.size(); i++) {
            Candidate candidate = all.get(i).candidate();
            CaseRunner.CaseRun run = all.get(i).run();
            Map<String, String> expected = new LinkedHashMap<>(run.values());
            expected.keySet().retainAll(changed);
            Optional<String> output =
                    prints || !candidate.isCall() ? Optional.of(Values.trimmed(run.output())) : Optional.empty();
            Case made = new Case(
                    candidate.text(),
                    candidate.isCall(),
                    candidate.hidden(),
                    expected,
                    output,
                    run.recording().calls());
            if (again.size() != all.size()
                    || made.differenceIn(again.get(i).run(), file.method()).isPresent()) {
                throw new UserError("It does not do the same each time in " + made.writtenFor(file.method())
                        + ", so no answer can be compared with it.");
            }
            cases.add(made);
            if (returns
                    && candidate.isCall()
                    && !candidate.hidden()
                    && !changesFields
                    && run.recording().calls() > 0) {
                Call first = run.trace().call(BigInteger.ONE);
                if (first.method().name().equals(file.method().orElseThrow().name()) && first.result() != null) {
                    results.put(first.arguments(), first.result());
                }
            }
        }
        cases.sort(Comparator.comparingInt(Case::calls)
                .thenComparingInt(each -> each.text().length()));
        return new Model(
                source,
                file,
                cases,
                all.stream().anyMatch(each -> recurses(each.run().recording())),
                results);
    }

    /** Whether a recursive method was called while one was running. */
    static boolean recurses(Recording recording) {
        return IntStream.rangeClosed(1, recording.calls()).anyMatch(call -> recording.callerOf(call) > 0);
    }

    List<String> calls() {
        return cases.stream().filter(Case::isCall).map(Case::text).toList();
    }
}
