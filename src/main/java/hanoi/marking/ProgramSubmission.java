package hanoi.marking;

import hanoi.recorder.Recorder;
import hanoi.source.CompileResult;
import hanoi.source.Compilers;
import hanoi.source.JavaSource;
import hanoi.text.UserError;
import hanoi.trace.SourceFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * A Java program.
 *
 * @param stdin what its stdin.txt holds
 * @param folder where it runs
 */
record ProgramSubmission(String name, List<SourceFile> sources, Optional<String> stdin, Optional<Path> folder)
        implements Submission {

    private static final Pattern NO_PART_OF_A_RUN =
            Pattern.compile("import\\s+(static\\s+)?org\\.junit\\.|^\\s*(open\\s+)?module\\s");

    @FunctionalInterface
    private interface Use {
        Outcome of(ProgramRunner trial, Optional<String> input) throws IOException;
    }

    @Override
    public Report check(RunOptions task) {
        return ReadErrors.reported(name, () -> run(task, ProgramRunner::toMark).report());
    }

    @Override
    public Subject.HandedIn open(RunOptions task) {
        Outcome outcome = ReadErrors.named(name, () -> run(task, ProgramRunner::toShow));
        return new Subject.HandedIn(outcome.run(), outcome.report(), this, task);
    }

    private Outcome run(RunOptions task, Use use) throws IOException {
        List<SourceFile> used = sources.stream()
                .filter(source -> sources.size() == 1
                        || !NO_PART_OF_A_RUN
                                .matcher(new JavaSource(source).code())
                                .find())
                .toList();
        if (used.stream().allMatch(source -> source.text().isBlank())) {
            throw new UserError("The file is empty.");
        }
        if (!Compilers.areAvailable()) {
            throw new UserError(
                    "This Java runtime has been trimmed, and lacks the module java.compiler, which compiling needs.");
        }
        Optional<String> input = task.input()
                .or(() -> stdin)
                .or(() -> task.constraints().disks().stream()
                        .mapToObj(String::valueOf)
                        .findFirst());
        ProgramJudge judge = new ProgramJudge(name, used, List.of());
        try (Recorder recorder = new Recorder(folder)) {
            CompileResult compiled = Compilers.best().compile(used);
            return compiled.errors().isEmpty()
                    ? use.of(new ProgramRunner(judge, compiled, recorder, task), input)
                    : Outcome.notRun(judge.ofErrors(compiled.errors()), List.of());
        }
    }
}
