package hanoi.marking;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.rowsOf;
import static hanoi.Fixtures.run;
import static hanoi.Fixtures.trace;
import static hanoi.Programs.SAMPLES;
import static hanoi.Programs.asking;
import static hanoi.Programs.program;
import static hanoi.Programs.rightSolver;
import static hanoi.Programs.write;
import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.draw.DepthProfile;
import hanoi.draw.pegs.PegScene;
import hanoi.moves.PuzzleConstraints;
import hanoi.puzzle.Game;
import hanoi.puzzle.Run;
import hanoi.recorder.Recorder;
import hanoi.recorder.Recording;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.source.Compilers;
import hanoi.table.DryRun;
import hanoi.table.Sentence;
import hanoi.table.VariableTable;
import hanoi.trace.SourceFile;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecordingTest extends ProgramTest {
    private static final Path LESSON = Path.of("src/main/java/hanoi/lesson/TowerOfHanoi.java");

    static Stream<String> samples() throws IOException {
        return Files.readAllLines(SAMPLES.resolve("expected.tsv")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachSampleGetsItsExpectedResult(String row) {
        String[] expected = row.split("\t", -1);
        Report report = Submission.of(SAMPLES.resolve(expected[0])).check(RunOptions.DEFAULT);
        if (expected[7].contains("needs JDK 25") && Runtime.version().feature() < 25) {
            assertThat(report.verdict()).isEqualTo(Verdict.COMPILE_ERROR);
            assertThat(report.message()).contains("need Java 25");
            return;
        }
        assertThat(report.verdict().word()).isEqualTo(expected[3]);
        if (report.verdict().isSolved()) {
            assertThat(report.disks()).hasValue(Integer.parseInt(expected[2]));
        }
        assertThat(expected[4]).isIn("-", "" + report.moves());
        assertThat(expected[5])
                .isEqualTo(report.firstBadMove().stream()
                        .mapToObj(String::valueOf)
                        .findFirst()
                        .orElse("-"));
        assertThat(expected[6]).isIn("-", "" + report.calls().orElse(-1));
        assertThat(report.suspectLine().stream().mapToObj(String::valueOf).toList())
                .isEqualTo(Pattern.compile("line (\\d+):")
                        .matcher(expected[7])
                        .results()
                        .map(line -> line.group(1))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 6, 10})
    void theRecordedLessonIsTheSolversOwnRun(int disks) {
        Run recorded = Submission.of(LESSON)
                .open(RunOptions.DEFAULT.withInput("" + disks))
                .run();
        Run solved = run(disks);
        Trace trace = recorded.trace();
        assertThat(rows(trace)).isEqualTo(rows(solved.trace()));
        assertThat(rowsOf(DryRun.byCall(trace).table(ZERO, trace.steps())))
                .isEqualTo(rowsOf(DryRun.byCall(solved.trace()).table(ZERO, trace.steps())));
        solved.trace().forEachStep(ZERO, trace.steps(), expected -> {
            Step step = trace.stepAt(expected.number());
            assertThat(step).isEqualTo(expected);
            assertThat(Sentence.of(recorded, step)).isEqualTo(Sentence.of(solved, expected));
            assertThat(PegScene.at(recorded.game().orElseThrow(), step))
                    .isEqualTo(PegScene.at(solved.game().orElseThrow(), expected));
        });
        assertThat(trace.line(ONE).text()).isEqualTo(solved.trace().line(ONE).text());
        assertThat(DepthProfile.of(trace, 16)).isEqualTo(DepthProfile.of(solved.trace(), 16));
    }

    @Test
    void bothCompilersGiveTheSameRun() throws IOException {
        SourceFile source = new SourceFile("Homework (1).java", Files.readString(LESSON));
        for (Compilers compiler : Compilers.values()) {
            try (Recorder recorder = new Recorder(Optional.empty())) {
                Recording recording = recorder.record(
                        InstrumentedProgram.of(compiler.compile(List.of(source)), source),
                        "3",
                        List.of(),
                        RunOptions.DEFAULT.timeLimit());
                assertThat(rows(recording.trace(piece -> recording.piece(piece).startsWith("Move") ? 1 : 0)))
                        .isEqualTo(rows(trace(3)));
            }
            assertThat(compiler.compile(List.of(new SourceFile("A.java", "class A {\n int a = \"\";\n}")))
                            .errors())
                    .singleElement()
                    .extracting(error -> error.line().number())
                    .isEqualTo(2);
        }
    }

    @Test
    void resultsComeBackUpAndArgumentsAreAsTheyWereAtTheCall() {
        Trace trace = traceOf(program(
                "static long sum(int[] a, int i) { if (i == a.length) return 0; long own = a[i]; a[i++] = 0; return own + sum(a, i); }",
                "sum(new int[] {4, 5}, 0);"));
        assertThat(rows(trace))
                .containsExactly(
                        "step,event,call,caller,depth,a,i,returns,output",
                        "1,enter,1,0,1,[4, 5],0,,",
                        "2,enter,2,1,2,[0, 5],1,,",
                        "3,enter,3,2,3,[0, 0],2,,",
                        "4,return,3,2,3,[0, 0],2,0,",
                        "5,return,2,1,2,[0, 5],1,5,",
                        "6,return,1,0,1,[4, 5],0,9,");
    }

    @Test
    void mutualRecursionHasAColumnForTheMethod() {
        assertThat(rows(Submission.of(SAMPLES.resolve("other-reverse-mutual"))
                        .open(RunOptions.DEFAULT)
                        .run()
                        .trace()))
                .startsWith(
                        "step,event,call,caller,depth,method,s,head,rest,returns,output",
                        "1,enter,1,0,1,backwards,tower,,,,",
                        "2,enter,2,1,2,headLast,,t,ower,,")
                .endsWith("22,return,1,0,1,backwards,tower,,,rewot,");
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
    void recursionThroughAnInterfaceALambdaOrAnotherThreadIsFound() {
        assertThat(check(program(
                                "interface T { int size(); } record Leaf() implements T { public int size() { return 1; } } record Two(T a, T b) implements T { public int size() { return a.size() + b.size(); } }",
                                "new Two(new Two(new Leaf(), new Leaf()), new Leaf()).size();"))
                        .calls())
                .hasValue(2);
        assertThat(check(program(
                                "static int f(int n) { return Optional.of(n).filter(k -> k > 0).map(k -> f(k - 1)).orElse(0); }",
                                "new Thread(() -> f(3)).start();"))
                        .calls())
                .hasValue(4);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "static StringBuilder all = new StringBuilder(); static void say(String s) { all.append(s).append('\\n'); } static void end() { System.out.print(all); }",
                "static PrintWriter out = new PrintWriter(System.out); static void say(String s) { out.println(s); } static void end() { out.flush(); }",
                "static void say(String s) { System.out.print(s + \"; \"); } static void end() { }",
                "static void say(String s) throws Exception { System.out.printf(\"\\u001b[1m%s\\u001b[0m%n\", s); Thread.sleep(500); java.util.concurrent.TimeUnit.SECONDS.sleep(1); } static void end() { System.exit(3); }"
            })
    void movesAreReadHoweverTheyReachTheConsole(String output) {
        Subject.HandedIn opened = handIn(program(
                        output
                                + " static void h(String a, String b, String c, int k) throws Exception { if (k > 0) { h(a, c, b, k - 1); say(\"disk \" + k + \": \" + a + \" → \" + c); h(b, a, c, k - 1); } }",
                        "h(\"links\", \"Mitte\", \"rechts\", 10); end();"))
                .open(RunOptions.DEFAULT);
        assertThat(opened.report().verdict()).isEqualTo(Verdict.OPTIMAL);
        assertThat(opened.run().trace().moves()).isEqualTo(big(1023));
        assertThat(roles(opened.run())).isEqualTo("a=links c=rechts b=Mitte");
    }

    @Test
    void theBadgesCarryTheStudentsNamesWhateverThePegsAre() {
        assertThat(roles(Submission.of(SAMPLES.resolve("ok-tower-disk-classes/Game.java"))
                        .open(RunOptions.DEFAULT)
                        .run()))
                .isEqualTo("from=1 to=2 between=3");
        assertThat(roles(handIn(program(
                                "static void h(int n, int x, int y) { if (n > 0) { h(n - 1, x, 3 - x - y); System.out.println((x + 1) + \" to \" + (y + 1)); h(n - 1, 3 - x - y, y); } }",
                                "h(3, 1, 0);"))
                        .open(RunOptions.DEFAULT)
                        .run()))
                .isEqualTo("x=2 y=1 (spare)=3");
    }

    private static String roles(Run run) {
        Game game = run.game().orElseThrow();
        return game.jobOf(run.trace().call(ONE)).orElseThrow().roles().stream()
                .map(role -> role.name() + "=" + game.puzzle().names().of(role.peg()))
                .collect(joining(" "));
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1252", "UTF-16", "UTF-8"})
    void aSourceIsReadInTheEncodingThatItWasSavedIn(String charset) throws IOException {
        String source = (charset.equals("UTF-8") ? "\uFEFF" : "") + "package école.un;\n"
                + rightSolver().replace("'A'", "'É'").replace("\n", "\r\n");
        Path file = Files.write(folder.resolve("devoir 1.JAVA"), source.getBytes(Charset.forName(charset)));
        assertThat(Submission.of(file).check(RunOptions.DEFAULT).message()).contains("É", "fewest possible");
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
    void aMethodWithoutAMainIsStartedByATypedCall() {
        Submission bare = handIn(rightSolver()
                .replace("static void hanoi", "private void hanoi")
                .replaceAll("(?s)public static void main.*", "}"));
        assertThat(bare.check(RunOptions.DEFAULT).message()).contains("no main", "hanoi(3, 'A', 'C', 'B')");
        assertThat(bare.check(RunOptions.DEFAULT.withCall("hanoi(4, 'x', 'y', 'z');"))
                        .message())
                .contains("4 disks goes from x to y");
        assertThat(bare.check(RunOptions.DEFAULT.withCall("hanoi(4, \"x\", 'y', 'z')"))
                        .message())
                .contains("does not compile", "String");
        assertThat(bare.check(RunOptions.DEFAULT.withCall("other(1)")).message())
                .contains("no method named other");
    }

    @Test
    void inputComesFromTheOptionThenTheFileThenTheCountOfDisks() {
        Submission asking = handIn(asking(rightSolver()));
        RunOptions ofTwo = Programs.given(new PuzzleConstraints(OptionalInt.of(2), Optional.empty(), Optional.empty()));
        assertThat(asking.check(RunOptions.DEFAULT).moves()).isEqualTo(31);
        assertThat(asking.check(ofTwo).moves()).isEqualTo(3);
        write(folder, "stdin.txt", "\uFEFF4");
        assertThat(asking.check(ofTwo).moves()).isEqualTo(15);
        assertThat(asking.check(ofTwo.withInput("1")).moves()).isEqualTo(1);
    }

    @Test
    void theNumbersOfAnotherRecursionAreNotTakenForMoves() {
        assertThat(check(program(
                                "static void digits(int n) { if (n > 9) digits(n / 10); System.out.print(n % 10 + \" \"); }",
                                "digits(131232);"))
                        .verdict())
                .isEqualTo(Verdict.UNREADABLE);
    }

    @ParameterizedTest
    @EnumSource(Example.class)
    void eachExampleIsWhatItsTitleSays(Example example) {
        Report report = example.submission().check(RunOptions.DEFAULT);
        boolean noMoves = Set.of(Example.COUNT_ONLY, Example.FACTORIAL, Example.FIBONACCI, Example.GCD)
                .contains(example);
        assertThat(report.hints()).hasSize(example.title().contains("Bug") ? 3 : 0);
        assertThat(report.verdict())
                .isIn(
                        example.title().contains("Bug")
                                ? List.of(Verdict.ILLEGAL, Verdict.CRASHED)
                                : List.of(noMoves ? Verdict.UNREADABLE : Verdict.OPTIMAL));
        assertThat(report.calls().orElseThrow() == 0).isEqualTo(example == Example.ITERATIVE);
    }
}
