package hanoi.subject;

import hanoi.recorder.launch.Recorder;
import hanoi.submission.ReadErrors;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs one program after another in the same child JVM, which saves most of a short run's time. Use it from one thread. */
public final class WarmRunner implements AutoCloseable {
    private static final Submission SAMPLE = Submission.of(
            SubmittedFile.ofText(
                    "Sample.java",
                    "//CALL {1, 2}, 0\nint f(int[] a, int i) { System.out.println(i); return i == 2 ? 0 : a[i] + f(a, i + 1); }"));

    private @Nullable Recorder recorder;

    /** Loads the compiler and starts the JVM, unless that has been done. Reaching a limit ends the JVM. */
    public void warmUp() {
        if (recorder == null || !recorder.isWarm()) {
            run(SAMPLE, RunOptions.DEFAULT);
        }
    }

    /** A trusted program could leave anything behind, so it gets a JVM of its own. Throws a {@link UserError} if a file cannot be read. */
    public ProgramSubject run(Submission program, RunOptions options) {
        return ReadErrors.explained(() -> {
            if (options.trusted()) {
                try (ProgramRunner own =
                        ProgramRunner.compileAll(program, options, program.files(options.encoding()), true)) {
                    return own.runToShow();
                }
            }
            if (recorder == null) {
                recorder = new Recorder(Optional.empty());
            }
            return ProgramRunner.runToShowIn(recorder, program, options);
        });
    }

    @Override
    public void close() {
        if (recorder != null) {
            recorder.close();
        }
    }
}
