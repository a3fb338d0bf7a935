package hanoi.subject;

import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.launch.Recorder;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A child JVM that stays open for one program after another, which saves most of a short run's time. Use it from one thread. */
public final class WarmJvm implements AutoCloseable {
    private static final Submission SAMPLE = Submission.of(
            SubmittedFile.ofText(
                    "Sample.java",
                    "//CALL {1, 2}, 0\nint f(int[] a, int i) { System.out.println(i); return i == 2 ? 0 : a[i] + f(a, i + 1); }"));

    private final boolean isForTrustedCode;
    private @Nullable Recorder recorder;

    public WarmJvm() {
        this(RunOptions.DEFAULT);
    }

    /** If the cases that it runs are trusted, nobody else gets its JVM. */
    public WarmJvm(RunOptions options) {
        isForTrustedCode = options.trusted();
    }

    /** Loads the compiler and starts the JVM, unless that has been done. Reaching a limit ends the JVM. */
    public void warmUp() {
        if (recorder == null || !recorder.isWarm()) {
            run(SAMPLE, RunOptions.DEFAULT);
        }
    }

    /** Runs a program to show it. Throws a {@link UserError} if a file cannot be read. */
    public ProgramSubject run(Submission program, RunOptions options) {
        return ReadErrors.explained(() -> {
            try (ProgramRunner runner = runnerToShow(program, options)) {
                return runner.runToShow();
            }
        });
    }

    /** Runs some cases of an exercise, each to its end or to its limit. */
    public List<CaseRun> run(CaseProgram program, List<CaseRequest> cases, RunOptions options) throws IOException {
        List<CaseReply> replies = recorder().runCases(program.metered(), cases);
        List<CaseRun> runs = new ArrayList<>();
        for (int i = 0; i < replies.size(); i++) {
            runs.add(CaseRun.of(
                    replies.get(i),
                    program,
                    options.withInput(cases.get(i).input().text())));
        }
        return runs;
    }

    /** Starts the JVM, so that it is ready when a program has been compiled. */
    public void start() throws IOException {
        recorder();
    }

    private ProgramRunner runnerToShow(Submission program, RunOptions options) throws IOException {
        List<SubmittedFile> files = program.files(options.encoding());
        if (options.trusted()) {
            // A trusted program could leave anything behind, so it gets a JVM of its own.
            return ProgramRunner.open(program, options, files, DetailLevel.LINES);
        }
        ProgramFiles read = ProgramFiles.read(files, options.encoding());
        return ProgramRunner.in(recorder(), program, options, new CompiledProgram(read, options, DetailLevel.LINES));
    }

    private Recorder recorder() throws IOException {
        if (recorder == null) {
            recorder = isForTrustedCode ? new Recorder(Optional.empty()) : Recorder.shared();
        }
        return recorder;
    }

    @Override
    public void close() {
        if (recorder != null) {
            recorder.close();
        }
    }
}
