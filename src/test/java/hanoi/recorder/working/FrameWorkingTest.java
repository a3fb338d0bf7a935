package hanoi.recorder.working;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.recorder.LineRecordings;
import hanoi.trace.LiveMethod;
import hanoi.trace.Working;
import java.util.List;
import org.junit.jupiter.api.Test;

class FrameWorkingTest {
    private static RecordedLines linesOf(String method, String call) {
        return LineRecordings.linesOf(
                Recordings.of(Programs.program(method, call + ";")).run().trace());
    }

    private static FrameWorking atReturnOf(int call, RecordedLines lines) {
        return new FrameWorking(
                lines,
                lines.store().frameOfCall.get(call),
                lines.store().returnOfCall.get(call));
    }

    @Test
    void aCallsWorkingNamesItsInnerCallAndThenItsValue() {
        RecordedLines lines = linesOf(
                "static int weigh(int n) {\n if (n <= 1) return 2;\n return weigh(n - 2) * 3 - n; }", "weigh(5)");

        Working working = atReturnOf(1, lines).working(call -> "");

        assertThat(working)
                .isEqualTo(new Working(
                        "weigh(5)", List.of("5 <= 1 is false"), "weigh(3) * 3 - 5", "3 * 3 - 5", "4", true));
        assertThat(atReturnOf(3, lines).working(call -> ""))
                .isEqualTo(new Working("weigh(1)", List.of("1 <= 1 is true"), "2", "2", "2", false));
    }

    @Test
    void aWaitingCallOwesTheRestOfItsExpression() {
        RecordedLines lines = linesOf("static int f(int n) { return n == 0 ? 1 : n * f(n - 1) + 2; }", "f(3)");
        int inner = lines.store().frameOfCall.get(2);

        FrameWorking waiting = new FrameWorking(
                lines,
                lines.store().frameOfCall.get(1),
                lines.store().firstMoment.get(inner));

        assertThat(waiting.owed(
                        lines.store().rowBefore(lines.store().firstMoment.get(inner))))
                .contains("3 * " + LiveMethod.AWAITED + " + 2");
    }

    @Test
    void onlyTheCallThatOverflowsHasARemark() {
        RecordedLines lines = linesOf("static int f(int n) { return n == 0 ? 1 : n * f(n - 1); }", "f(13)");

        assertThat(atReturnOf(1, lines).remarks()).singleElement().asString().contains("6227020800");
        assertThat(atReturnOf(2, lines).remarks())
                .noneMatch(remark -> remark.toString().contains("overflow"));
    }
}
