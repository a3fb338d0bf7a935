package hanoi.recorder;

import static hanoi.Fixtures.big;
import static hanoi.Programs.program;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.Programs;
import hanoi.puzzle.Run;
import hanoi.source.compile.Compilers;
import hanoi.subject.ProgramSubject;
import hanoi.subject.Status;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.table.Now;
import hanoi.table.Sentence;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.trace.Trace;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Where lines and values cannot be recorded, the run is the same, and nothing is made up. */
class LineLimitsTest {
    private static Trace traceOf(String members, String main) {
        return LineRecordings.of(program(members, main), Compilers.best());
    }

    private static String whyItEnds(Trace trace) {
        return trace.detail().orElseThrow().whyItEnds().orElse("");
    }

    @Test
    void pastAMillionLinesTheCallsGoOnAndWhatIsNotKnownIsAQuestionMark() {
        Trace trace = traceOf(
                "static void f(int[] a, int n) { a[0]++; if (n > 0) f(a, n - 1); }",
                "int[] a = {0}; f(a, 0); for (int i = 0; i < 1_300_000; i++) a[0] = i; f(a, 0); System.out.println(a[0]);");
        Detail detail = trace.detail().orElseThrow();
        assertThat(detail.rows()).isEqualTo(big(1_200_000));
        assertThat(whyItEnds(trace)).startsWith("Lines and values are recorded only for the first 1,200,000 lines");
        assertThat(Fixtures.rows(trace))
                .endsWith("2,return,1,0,1,[1],0,", "3,enter,2,0,1,[1299999],0,", "4,return,2,0,1,?,0,");
        assertThat(Now.at(trace, big(4)).moment()).isEmpty();
        Moment late = detail.row(big(1_000_000));
        int i = Integer.parseInt(((Value.Plain) late.running().variables().get("i")).text());
        assertThat(ValueText.label(late.running().variables().get("a"), late)).isEqualTo("[" + (i - 1) + "]");
        assertThat(LineRecordings.outputOf(trace)).containsExactly("1300000");
    }

    @Test
    void aSlowProgramIsJudgedByItsTimeWithoutLines() {
        // It waits by the clock, which takes as long on any machine: longer than the first try, and well within the
        // limit.
        Submission slow = Submission.of(
                SubmittedFile.ofText(
                        "Student.java",
                        program(
                                "",
                                "long end = System.nanoTime() + 1_100_000_000L; while (System.nanoTime() < end) { } System.out.println(1);")));
        ProgramSubject opened = (ProgramSubject) Subject.open(slow, Programs.within(Duration.ofSeconds(3)));
        assertThat(opened.status()).isEqualTo(Status.FINISHED);
        assertThat(opened.run().trace().detail().orElseThrow().rows()).isPositive();
    }

    @Test
    void aSecondThreadEndsTheLines() {
        Trace trace = traceOf(
                "static int x;",
                "x = 1;\nThread t = new Thread(() -> x = 2); t.start(); t.join();\nSystem.out.println(x);");
        assertThat(whyItEnds(trace)).endsWith("A second thread starts there.");
        assertThat(LineRecordings.outputOf(trace)).containsExactly("2");
    }

    @Test
    void aMethodThatIsTooLargeForProbesRunsWithoutThem() {
        Trace trace = traceOf("", "int x = 0;" + "x += x * 2 + 1;\n".repeat(2500) + "System.out.println(x);");
        assertThat(whyItEnds(trace)).contains("too long");
        assertThat(LineRecordings.outputOf(trace)).hasSize(1);
    }

    @Test
    void theProgramsOwnMethodsAreNeverCalledForUs() {
        Trace trace = traceOf("""
                static int calls;
                static class Key implements Comparable<Key> {
                    public String toString() { calls++; return ""; }
                    public int hashCode() { calls++; return 1; }
                    public boolean equals(Object o) { calls++; return false; }
                    public int compareTo(Key o) { calls++; return 1; }
                }
                static class Own extends AbstractList<Key> { public Key get(int i) { calls++; return null; } public int size() { calls++; return 1; } }
                """, """
                List<Key> keys = new ArrayList<>(List.of(new Key()));
                Own own = new Own();
                List<Key> wrapped = Collections.unmodifiableList(own);
                System.out.println(calls);""");
        assertThat(LineRecordings.outputOf(trace)).containsExactly("0");
    }

    @Test
    void garbageIsNotKeptAliveAndAHugeArrayIsFollowedInPart() {
        Trace trace = traceOf(
                "",
                "int[] kept = null;\nfor (int i = 0; i < 30; i++) {\nkept = new int[10_000_000];\nkept[0] = i;\n}\nSystem.out.println(kept[0]);");
        assertThat(LineRecordings.outputOf(trace)).containsExactly("29");
        Moment end = Now.at(trace, Now.endOf(trace)).moment().orElseThrow();
        assertThat(ValueText.label(end.running().variables().get("kept"), end))
                .startsWith("[29, 0, ")
                .endsWith(", …]");
    }

    @Test
    void theLineThatCrashesIsTheLastRow() {
        Trace trace = traceOf("", "int[] a = {1};\nint i = 0;\na[++i] = 2;");
        Moment last = Now.at(trace, Now.endOf(trace)).moment().orElseThrow();
        assertThat(last.kind()).isEqualTo(Moment.Kind.BROKEN_LINE);
        assertThat(last.running().line()).isEqualTo(6);
        assertThat(last.changes()).isEqualTo(Map.of("i", new Value.Plain(Value.Kind.INT, "1")));
    }

    @Test
    void oddButLegalCodeStillVerifies() {
        String source = program("""
                interface Shape { default int area() { return 1; } }
                static class Base { Base(int n) { } }
                static class Derived extends Base implements Shape { int own = 2; Derived(int n) { super(n > 0 ? n : -n); } class Inner { int of() { return own; } } }
                record Point(int x, List<List<Integer>> rest) { Point { x >>>= 1; } }
                """, """
                Object made =
                    new StringBuilder(args.length > 0
                        ? "a" : "b");
                long shifted = 64L >> 2;
                String block = \"""
                    one
                    two\""";
                int chosen = switch (block.length()) { case 7 -> { try { yield 1; } finally { shifted++; } } default -> 0; };
                synchronized (made) { if (made instanceof StringBuilder text && text.length() > 0) text.append(chosen); }
                Shape anonymous = new Shape() { public int area() { return chosen + 1; } };
                System.out.println("" + made + shifted + new Derived(1).new Inner().of() + anonymous.area() + new Point(8, null).x());""");
        for (Compilers compiler : Compilers.values()) {
            Trace trace = LineRecordings.of(source, compiler);
            assertThat(LineRecordings.outputOf(trace)).containsExactly("b117224");
            assertThat(whyItEnds(trace)).isEmpty();
            assertThat(LineRecordings.rowsOf(trace))
                    .allSatisfy(row -> assertThat(
                                    Sentence.of(new Run(trace, Optional.empty()), Now.at(trace, row.position()), true))
                            .endsWith("."));
        }
    }
}
