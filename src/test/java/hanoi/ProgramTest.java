package hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.grading.Report;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.trace.Trace;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Hands programs in, and fails the test if a JVM that it started is still in use afterwards. */
public abstract class ProgramTest {
    @TempDir
    protected Path folder;

    @AfterEach
    void noChildIsLeft() {
        assertThat(Programs.jvmsInUse()).isEmpty();
    }

    protected Submission handIn(String source) {
        return Submission.of(Programs.write(folder, "Student.java", source));
    }

    protected Report check(String source) {
        return Programs.check(handIn(source), RunOptions.DEFAULT);
    }

    protected Report checkWithHints(String source) {
        return Programs.checkWithHints(handIn(source), RunOptions.DEFAULT);
    }

    protected Trace traceOf(String source) {
        return Recordings.of(source).run().trace();
    }
}
