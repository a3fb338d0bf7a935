package hanoi.recorder.child;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ChildCoverage;
import hanoi.Programs;
import hanoi.Recordings;
import hanoi.recorder.Recording;
import hanoi.recorder.child.protocol.CaseMode;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.CaseRequest;
import hanoi.recorder.child.protocol.CaseTarget;
import hanoi.recorder.child.protocol.Effort;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.source.call.CaseHelpers;
import hanoi.source.call.Cases;
import hanoi.source.call.Signature;
import hanoi.source.syntax.CaseCall;
import hanoi.subject.CaseOutcome;
import hanoi.subject.CaseProgram;
import hanoi.subject.CaseRun;
import hanoi.subject.ProgramFiles;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import hanoi.subject.Status;
import hanoi.subject.WarmJvm;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import hanoi.values.Quoting;
import hanoi.values.ValueText;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the child JVM reports of programs that use each kind of value and end in each way. */
@ExtendWith(ChildCoverage.class)
class ChildJvmTest {
    private static final WarmJvm JVM = new WarmJvm();

    @AfterAll
    static void closeJvm() {
        JVM.close();
    }

    private static ProgramSubject run(String members, String main, String input) {
        Submission program = Submission.of(SubmittedFile.ofText("Student.java", Programs.program(members, main)));
        return JVM.run(program, RunOptions.DEFAULT.withInput(input));
    }

    private static Map<String, String> variablesAtTheEnd(ProgramSubject run) {
        Detail detail = Recordings.detailOf(run);
        Moment end = detail.row(detail.rows());
        Map<String, String> texts = new HashMap<>();
        end.running().variables().forEach((name, value) -> texts.put(name, ValueText.full(value, end, 100)));
        return texts;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        long[] v = {1}; v[0] += 1L << 40; @ [1099511627777]
        double[] v = {1, 2}; Arrays.fill(v, 0.5); v[1] = 2; @ [0.5, 2.0]
        float[] v = {2, 1}; Arrays.sort(v); v[1] = 3; @ [1.0, 3.0]
        short[] v = {2, 1}; Arrays.sort(v); @ [1, 2]
        byte[] v = {2, 1}; Arrays.sort(v); @ [1, 2]
        boolean[] v = {false}; Arrays.fill(v, true); @ [true]
        Map<String, Float> v = new TreeMap<>(); v.put("a", 1f); v.put("b", 2f); v.remove("a"); @ {"b"=2.0}
        Deque<Long> v = new ArrayDeque<>(); v.push(1L); v.push(2L); v.pop(); @ [1]
        var v = new java.util.concurrent.atomic.AtomicInteger(); v.addAndGet(4); @ 4
        var v = new java.util.concurrent.atomic.AtomicBoolean(); v.set(true); @ true
        var v = new java.math.BigDecimal("1.50"); @ 1.50
        var v = java.math.BigInteger.TWO.pow(4000); @ a huge BigInteger
        var v = Thread.State.NEW; @ NEW
        int v = Integer.MAX_VALUE; @ 2147483647
        int v = 0; try { v = f(2); } catch (IllegalStateException e) { v = -1; } @ -1
        """)
    void aVariableEndsWithItsTrueValue(String main, String text) {
        ProgramSubject run = run(
                "static int f(int n) { if (n == 0) throw new IllegalStateException(); return f(n - 1); }",
                main + "\nint end = 0;",
                "");

        assertThat(variablesAtTheEnd(run)).containsEntry("v", text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        String v = new Scanner(System.in).nextLine(); @ "ab"
        String v = new BufferedReader(new InputStreamReader(System.in)).readLine(); @ "ab"
        int v = System.in.read(); @ 97
        String v = System.console().readLine("%s? ", "Name"); @ "ab"
        String v = javax.swing.JOptionPane.showInputDialog(null, "Name?"); javax.swing.JOptionPane.showMessageDialog(null, v); @ "ab"
        """)
    void eachWayOfReadingGetsTheTypedInput(String main, String text) {
        assertThat(variablesAtTheEnd(run("", main + "\nint end = 0;", "ab\n"))).containsEntry("v", text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        f(1); @ CRASHED @ StackOverflowError
        int[] a = {}; a[0] = 1; @ CRASHED @ ArrayIndexOutOfBoundsException
        new Scanner(System.in).nextInt(); @ NEEDS_INPUT @ waits for input at line 4
        """)
    void eachEndIsReported(String main, Status status, String words) {
        ProgramSubject run = run("static int f(int n) { return f(n + 1); }", main, "");

        assertThat(run.status()).isEqualTo(status);
        assertThat(run.outcome().explanation().text()).contains(words);
    }

    @Test
    void pastItsRecordingARunIsStillCountedAndItsOutputKept() {
        ProgramSubject run = run(
                "static int f(int n) { return n < 2 ? n : f(n - 1) + f(n - 2); }", "System.out.println(f(31));", "");

        Recording recording = run.recorded().orElseThrow().recording();
        assertThat(recording.allCalls()).isEqualTo(4_356_617);
        assertThat(recording.ending().unrecorded().orElseThrow().output()).isEqualTo("1346269\n");
    }

    @Test
    void aCaseLeavesItsResultItsArgumentsAndTheFieldsThatAreAskedFor() throws IOException {
        SubmittedFile file = SubmittedFile.ofText("A.java", """
        class A {
            static class Node { Node next; int v = 4; }
            static int calls;
            static long[] table = new long[9];
            static Node f(int[] a) { for (int i = 0; i < 3; i++) calls++; a[0] += 4; return a[0] < 9 ? f(a) : new Node(); }
        }""");
        Cases cases = new Cases(
                new Signature("f", List.of("a"), List.of("int[]"), "Node"),
                "A",
                List.of(new CaseCall("", "{1, 2}")),
                CaseHelpers.NONE);
        CaseProgram program = CaseProgram.ofModel(ProgramFiles.read(List.of(file), UTF_8), Map.of(0, cases));
        CaseTarget target = program.metered().target(0, "f", "", List.of("calls"));
        List<CaseRequest> requests = Stream.of(100L, 3L)
                .map(steps -> new CaseRequest(
                        target,
                        0,
                        new CaseRequest.Input("", List.of()),
                        CaseMode.WITH_INNER_CALLS,
                        new CaseRequest.Limits(10_000, steps, StopReason.MAX_DEPTH),
                        List.of()))
                .toList();

        List<CaseRun> runs = JVM.run(program, requests, RunOptions.DEFAULT);

        CaseOutcome.Returned left = runs.get(0).returned().orElseThrow();
        assertThat(left.after().keySet()).containsExactly("0", "calls", CaseReply.RESULT);
        assertThat(left.after().values())
                .map(value -> value.text(Quoting.JAVA))
                .containsExactly("[9, 2]", "6", "Node(4, null)");
        assertThat(left.before().values())
                .map(value -> value.text(Quoting.JAVA))
                .containsExactly("[1, 2]", "0");
        assertThat(runs.get(0).effort()).isEqualTo(new Effort(2, 6, 1, 2, 0, 0));
        assertThat(runs.get(0).innerCalls())
                .map(arguments -> arguments.get(0).text(Quoting.JAVA))
                .containsExactly("[1, 2]", "[5, 2]");
        assertThat(runs.get(1).stoppedAt(StopReason.TOO_MANY_STEPS)).isTrue();
    }
}
