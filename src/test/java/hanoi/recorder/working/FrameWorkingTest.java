package hanoi.recorder.working;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.Recordings;
import hanoi.recorder.LineRecordings;
import hanoi.trace.LiveMethod;
import hanoi.trace.Working;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
    int f(int n) { if (n == 0) return 1; int t = 2; t += n * f(n - 1); return t; } @ f(2) @ 2 + 2 * f(1) @ 2 + 2 * 3
    int f(int n) { if (n == 0) return 1; int t = 2; t *= n + f(n - 1); return t; } @ f(1) @ 2 * (1 + f(0)) @ 2 * (1 + 1)
    int f(int n) { if (n == 0) return 1; int r = n + f(n - 1); return r * 2; } @ f(1) @ (1 + f(0)) * 2 @ (1 + 1) * 2
    int f(int n) { if (n == 0) return 1; int r = n + f(n - 1); return r - 2; } @ f(1) @ 1 + f(0) - 2 @ 1 + 1 - 2
    int f(int n) { if (n == 0) return 1; int r = n + f(n - 1); return 5 - r; } @ f(1) @ 5 - (1 + f(0)) @ 5 - (1 + 1)
    int f(int n) { return n == 0 ? 1 : Math.max(n, f(n - 1)); } @ f(2) @ Math.max(2, f(1)) @ Math.max(2, 1)
    int f(int n) { return n < 0 ? f(0) : Math.max(n, 4); } @ f(2) @ Math.max(2, 4) @ 4
    long f(int n) { return n == 0 ? 1 : 1000 + f(n - 1); } @ f(1) @ 1000 + f(0) @ 1000 + 1
    java.math.BigInteger f(java.math.BigInteger n) { return n.signum() == 0 ? n : n.add(f(n.shiftRight(1))); } @ f(java.math.BigInteger.TWO) @ (2).add(f(1)) @ (2).add(1)
    int f(int n) { while (true) { if (n == 0) return 7; return n + f(n - 1); } } @ f(1) @ 1 + f(0) @ 1 + 7
    int[] t = new int[3]; int f(int n) { if (n == 0) return 1; t[n] = n + f(n - 1); return t[n]; } @ f(2) @ 2 + f(1) @ 2 + 2
    """)
    void bracketsAndNamesKeepTheExpressionsMeaning(String method, String call, String expression, String substituted) {
        Working working =
                atReturnOf(1, linesOf(method, "new Student()." + call)).working(any -> "");

        assertThat(List.of(working.expression(), working.substituted())).containsExactly(expression, substituted);
    }

    @Test
    void aTestKeepsARecursiveQuestionButNotARecursiveNumber() {
        String question = "static boolean f(int n) { if (n > 0 && f(n - 1)) return false; return true; }";
        String number = "static int f(int n) { if (n > 0 && f(n - 1) > 0) return 2; return 1; }";

        assertThat(atReturnOf(1, linesOf(question, "f(1)")).working(any -> "").tests())
                .containsExactly("1 > 0 && f(0) is true");
        assertThat(atReturnOf(1, linesOf(number, "f(1)")).working(any -> "").tests())
                .containsExactly("1 > 0 && 1 > 0 is true");
    }

    @Test
    void aCallThatOnlyKeepsAResultOwesNothing() {
        RecordedLines lines =
                linesOf("static int f(int n) { if (n == 0) return 1;\n int r = f(n - 1);\n return r; }", "f(1)");
        int entered = lines.store().firstMoment.get(lines.store().frameOfCall.get(2));

        assertThat(new FrameWorking(lines, lines.store().frameOfCall.get(1), entered)
                        .owed(lines.store().rowBefore(entered)))
                .isEmpty();
    }

    @Test
    void aCallWithoutAResultListsItsFirstCallsAndHelpers() {
        RecordedLines lines = linesOf(
                "static void g(int n) {} static void f(int n) { g(n); for (int i = 0; i < n; i++) f(0); }", "f(40)");

        assertThat(atReturnOf(1, lines).working(any -> "").expression())
                .startsWith("g(40); f(0); f(0)")
                .endsWith("…")
                .hasSizeLessThan(150);
    }
}
