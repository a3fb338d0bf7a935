package hanoi.recorder.launch;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.rows;
import static hanoi.Fixtures.rowsOf;
import static hanoi.Programs.program;
import static hanoi.Programs.solver;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.Programs;
import hanoi.recorder.Ending;
import hanoi.recorder.LineRecordings;
import hanoi.recorder.Recording;
import hanoi.recorder.child.protocol.RunLimits;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.recorder.instrument.MethodStructure;
import hanoi.source.compile.Compilers;
import hanoi.table.VariableTable;
import hanoi.trace.SourceFile;
import hanoi.trace.Trace;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The recorder by itself: no submission is opened, and no moves are read. */
class RecorderTest {
    private static final Path LESSON = Path.of("src/main/java/hanoi/lesson/TowerOfHanoi.java");

    private static InstrumentedProgram compile(String text) {
        SourceFile source = new SourceFile("Student.java", text);
        return InstrumentedProgram.of(Compilers.best().compile(List.of(source)), source);
    }

    private static Recording record(String source, String input) {
        try (Recorder recorder = new Recorder(Optional.empty())) {
            InstrumentedProgram program = compile(source);
            return recorder.record(
                    program, program.entryPoints().get(0), input, List.of(), RunLimits.of(Duration.ofSeconds(30)));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Trace traceOf(String source) {
        return record(source, "").trace(piece -> 0);
    }

    private static List<String> pieces(Recording recording) {
        return IntStream.range(0, recording.pieces()).mapToObj(recording::piece).toList();
    }

    @Test
    void bothCompilersGiveTheSameRun() throws IOException {
        SourceFile source = new SourceFile("Homework (1).java", Files.readString(LESSON));
        for (Compilers compiler : Compilers.values()) {
            try (Recorder recorder = new Recorder(Optional.empty())) {
                InstrumentedProgram program = InstrumentedProgram.of(compiler.compile(List.of(source)), source);
                Recording recording = recorder.record(
                        program, program.entryPoints().get(0), "3", List.of(), RunLimits.of(Duration.ofSeconds(30)));
                assertThat(rows(recording.trace(piece -> recording.piece(piece).startsWith("Move") ? 1 : 0)))
                        .isEqualTo(rows(Fixtures.trace(3)));
            }
            assertThat(compiler.compile(List.of(new SourceFile("A.java", "class A {\n int a = \"\";\n}")))
                            .errors())
                    .singleElement()
                    .extracting(error -> error.line().number())
                    .isEqualTo(2);
        }
    }

    @Test
    void resultsComeBackUpAndEachRowHasTheParametersAsTheyAreThen() {
        String source = program(
                "static long sum(int[] a, int i) { if (i == a.length) return 0; long own = a[i]; a[i++] = 0; return own + sum(a, i); }",
                "sum(new int[] {4, 5}, 0);");
        assertThat(rows(LineRecordings.of(source, Compilers.best())))
                .containsExactly(
                        "step,event,call,caller,depth,a,i,returns,output",
                        "1,enter,1,0,1,[4, 5],0,,",
                        "2,enter,2,1,2,[0, 5],1,,",
                        "3,enter,3,2,3,[0, 0],2,,",
                        "4,return,3,2,3,[0, 0],2,0,",
                        "5,return,2,1,2,[0, 0],2,5,",
                        "6,return,1,0,1,[0, 0],1,9,");
        assertThat(rows(traceOf(source)))
                .as("without lines")
                .contains("3,enter,3,2,3,[0, 0],2,,", "6,return,1,0,1,?,?,9,");
    }

    @Test
    void aLineIsPrintedPieceByPieceAndOnlyTheRecursionsPiecesAreSteps() {
        Trace trace = traceOf(program(
                "static int seen; static String last; static void down(int n) { if (n > 0) { System.out.print(n + \" \"); seen++; down(n - 1); } }",
                "last = \"x\"; System.out.print(\"Go: \"); down(2); System.out.println(\"off\");"));
        assertThat(rows(trace))
                .startsWith(
                        "step,event,call,caller,depth,n,seen,output",
                        "1,enter,1,0,1,2,0,",
                        "2,print,1,0,1,2,0,2 ",
                        "3,enter,2,1,2,1,1,")
                .hasSize(9);
        assertThat(Stream.of(0, 2, 4, 8).map(step -> trace.lineAt(ONE, trace.stepAt(big(step)))))
                .containsExactly("Go: ", "Go: 2 ", "Go: 2 1 ", "Go: 2 1 off");
    }

    @Test
    void anExceptionThatIsCaughtUnwindsItsFrames() {
        Trace trace = traceOf(program(
                "static int f(int n) { return n == 0 ? 1 / n : f(n - 1); }",
                "try { f(1); } catch (ArithmeticException e) { }"));
        assertThat(rows(trace))
                .endsWith(
                        "3,return,2,1,2,0,ArithmeticException (thrown),",
                        "4,return,1,0,1,1,ArithmeticException (thrown),");
    }

    @Test
    void aVariablesPurposeIsTheCommentBesideIt() {
        Trace trace = traceOf("""
                import java.util.*;
                class A {
                    // all the moves
                    static Map<String, List<int[]>> log;
                    static int a, b; /* two counters */
                    static String url = "http://x";
                    /** @param to the target */
                    static void go(int n, // how many
                                   char to, char via) {
                        if (n > 0) go(n - 1, via, to); // not a purpose
                    }
                    public static void main(String[] args) { // nor this
                        for (long i = 0; i < 1; i++) { // the round
                            go(1, 'a', 'b');
                        }
                    }
                }
                """);
        assertThat(rowsOf(VariableTable.of(trace.program())).stream().map(row -> String.join("|", row)))
                .containsExactly(
                        "log|Map<String, List<int[]>>|all the moves",
                        "a|int|two counters",
                        "b|int|two counters",
                        "url|String|",
                        "n|int|how many",
                        "to|char|the target",
                        "via|char|",
                        "args|String[]|",
                        "i|long|the round");
    }

    @Test
    void eachRunInOneJvmStartsWithFreshFieldsAndItsOwnInput() throws IOException {
        InstrumentedProgram program = compile(
                program("static int runs;", "System.out.println(++runs + new Scanner(System.in).next() + args[0]);"));
        try (Recorder recorder = new Recorder(Optional.empty())) {
            for (String input : List.of("a", "é")) {
                Recording recording = recorder.record(
                        program,
                        program.entryPoints().get(0),
                        input,
                        List.of("!"),
                        RunLimits.of(Duration.ofSeconds(30)));
                assertThat(pieces(recording)).containsExactly(input, "1" + input + "!");
                assertThat(IntStream.of(0, 1).mapToObj(recording::isInputOrError))
                        .containsExactly(true, false);
                assertThat(recording.ending().reason()).isEqualTo(StopReason.FINISHED);
            }
        }
    }

    @Test
    void aCrashKeepsItsTypeMessageLineAndWaitingCalls() {
        Recording recording = record(
                program(
                        "static void f(int n) { if (n == 0) throw new IllegalStateException(\"a: b\\nc\"); f(n - 1); }",
                        "f(2);"),
                "");
        Ending ending = recording.ending();
        assertThat(List.of(
                        ending.reason(),
                        ending.exception(),
                        ending.message(),
                        ending.line().orElseThrow().number()))
                .containsExactly(StopReason.EXCEPTION, "IllegalStateException", "a: b c", 2);
        assertThat(recording.unfinishedCall()).isEqualTo(3);
        assertThat(List.of(recording.callerOf(3), recording.lineOfCall(1).number()))
                .containsExactly(2, 4);
    }

    @Test
    void anObjectIsDescribedWithoutRunningItsCodeAndKeepsItsIdentity() {
        Recording recording = record(
                program(
                        "static class Box { int size; public String toString() { System.out.print(\"called\"); return \"\"; } } static void f(Box box, Box other) { if (box.size++ < 1) f(box, new Box()); }",
                        "f(new Box(), new Box());"),
                "");
        assertThat(pieces(recording)).isEmpty();
        assertThat(recording.arguments(2)).containsExactly("Box(1)", "Box(0)");
        assertThat(recording.identities(2).get(0))
                .isEqualTo(recording.identities(1).get(0));
        assertThat(recording.identities(2).get(1))
                .isNotEqualTo(recording.identities(1).get(1));
    }

    @Test
    void aStackOverflowIsFoundEvenIfItIsCaught() {
        Recording recording =
                record(program("static void f() { f(); }", "try { f(); } catch (StackOverflowError e) { }"), "");
        assertThat(recording.ending().reason()).isEqualTo(StopReason.FINISHED);
        assertThat(recording.callThatOverflowed()).isEqualTo(StopReason.MAX_DEPTH);
    }

    @Test
    void onlyMethodsOnACycleAreRecursiveAndTheirStructureIsRead() {
        InstrumentedProgram program = compile(solver(Programs.BASE, "help();", Programs.FIRST)
                .replace("Student {", "Student { static void help() {}"));
        assertThat(program.methods()).singleElement().satisfies(method -> {
            assertThat(method.types()).containsExactly("int", "char", "char", "char");
            assertThat(method.headerLine().get()).isEqualTo(2);
            assertThat(method.structure()).isEqualTo(new MethodStructure(5, 3, 3, true, true, 0, List.of(3), false));
        });
    }
}
