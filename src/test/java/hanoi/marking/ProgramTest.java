package hanoi.marking;

import static hanoi.Fixtures.rowsOf;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.table.DryRun;
import hanoi.table.Table;
import hanoi.trace.Trace;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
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
        return handIn(source).check(RunOptions.DEFAULT);
    }

    Trace traceOf(String source) {
        return handIn(source).open(RunOptions.DEFAULT).run().trace();
    }

    static List<String> rows(Trace trace) {
        Table table = DryRun.byStep(trace).table(ZERO, trace.steps());
        return Stream.concat(Stream.of(table.header()), rowsOf(table).stream())
                .map(row -> String.join(",", row))
                .toList();
    }
}
