package hanoi.marking;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.trace.Trace;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Hands programs in, and fails the test if a JVM that it started is still there afterwards. */
abstract class ProgramTest {
    @TempDir
    Path folder;

    @AfterEach
    void noChildIsLeft() {
        assertThat(ProcessHandle.current().descendants().filter(ProcessHandle::isAlive))
                .isEmpty();
    }

    Submission handIn(String source) {
        return Submission.of(Programs.write(folder, "Student.java", source));
    }

    Report check(String source) {
        return Programs.check(handIn(source), RunOptions.DEFAULT);
    }

    Trace traceOf(String source) {
        return Recordings.of(source).run().trace();
    }
}
