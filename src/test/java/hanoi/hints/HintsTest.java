package hanoi.hints;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.moves.recorded.RecordedRun;
import org.junit.jupiter.api.Test;

class HintsTest {
    private static RecordedRun runOf(String method, String call) {
        return Recordings.runOf(Programs.program(method, call + ";"));
    }

    @Test
    void aDroppedResultIsBlamedOnTheLineThatDropsIt() {
        RecordedRun run =
                runOf("static int f(int n) { if (n == 0) return 1;\n f(n - 1);\n return n; }", "int x = f(2)");

        assertThat(DroppedResultHint.diagnose(run.recording(), run.run().trace())
                        .orElseThrow()
                        .line()
                        .text())
                .isEqualTo(" f(n - 1);");
    }

    @Test
    void aRightRecursionGetsNoHint() {
        RecordedRun run = runOf("static int f(int n) { return n == 0 ? 1 : n * f(n - 1); }", "f(13)");

        assertThat(DroppedResultHint.diagnose(run.recording(), run.run().trace()))
                .isEmpty();
        assertThat(BaseCaseHints.diagnose(run.recording())).isEmpty();
    }
}
