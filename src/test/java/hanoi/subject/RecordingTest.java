package hanoi.subject;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.rows;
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

import hanoi.ProgramTest;
import hanoi.Programs;
import hanoi.Recordings;
import hanoi.draw.DepthProfile;
import hanoi.draw.pegs.PegScene;
import hanoi.grading.Report;
import hanoi.moves.PuzzleConstraints;
import hanoi.puzzle.Game;
import hanoi.puzzle.Run;
import hanoi.submission.Submission;
import hanoi.table.DryRun;
import hanoi.table.Sentence;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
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
        Report report = Programs.checkWithHints(Submission.of(SAMPLES.resolve(expected[0])), RunOptions.DEFAULT);
        if (expected[7].contains("needs JDK 25") && Runtime.version().feature() < 25) {
            assertThat(report.verdict()).isEqualTo("compile-error");
            assertThat(report.message()).contains("needs Java 25");
            return;
        }
        assertThat(report.verdict()).isEqualTo(expected[3]);
        if (report.passed()) {
            assertThat(report.disks()).hasValue(Integer.parseInt(expected[2]));
        }
        assertThat(expected[4]).isIn("-", "" + report.moveCount());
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
        Run recorded = Subject.open(Submission.of(LESSON), RunOptions.DEFAULT.withInput("" + disks))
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
    void mutualRecursionHasAColumnForTheMethod() {
        assertThat(rows(Recordings.of(SAMPLES.resolve("other-reverse-mutual"))
                        .run()
                        .trace()))
                .startsWith(
                        "step,event,call,caller,depth,method,s,head,rest,returns,output",
                        "1,enter,1,0,1,backwards,\"tower\",,,,",
                        "2,enter,2,1,2,headLast,,'t',\"ower\",,")
                .endsWith("22,return,1,0,1,backwards,\"tower\",,,\"rewot\",");
    }

    @Test
    void recursionThroughAnInterfaceALambdaOrAnotherThreadIsFound() {
        assertThat(check(program(
                                "interface T { int size(); } record Leaf() implements T { public int size() { return 1; } } record Two(T a, T b) implements T { public int size() { return a.size() + b.size(); } }",
                                "new Two(new Two(new Leaf(), new Leaf()), new Leaf()).size();"))
                        .calls())
                .hasValue(5);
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
        Subject.Submitted opened = Subject.open(
                handIn(program(
                        output
                                + " static void h(String a, String b, String c, int k) throws Exception { if (k > 0) { h(a, c, b, k - 1); say(\"disk \" + k + \": \" + a + \" → \" + c); h(b, a, c, k - 1); } }",
                        "h(\"links\", \"Mitte\", \"rechts\", 10); end();")),
                RunOptions.DEFAULT);
        assertThat(Programs.assess(opened).verdict()).isEqualTo("optimal");
        assertThat(opened.run().trace().moves()).isEqualTo(big(1023));
        assertThat(roles(opened.run())).isEqualTo("a=links c=rechts b=Mitte");
    }

    @Test
    void theBadgesCarryTheStudentsNamesWhateverThePegsAre() {
        assertThat(roles(Recordings.of(SAMPLES.resolve("ok-tower-disk-classes/Game.java"))
                        .run()))
                .isEqualTo("from=1 to=2 between=3");
        assertThat(roles(Subject.open(
                                handIn(program(
                                        "static void h(int n, int x, int y) { if (n > 0) { h(n - 1, x, 3 - x - y); System.out.println((x + 1) + \" to \" + (y + 1)); h(n - 1, 3 - x - y, y); } }",
                                        "h(3, 1, 0);")),
                                RunOptions.DEFAULT)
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
        assertThat(Programs.check(Submission.of(file), RunOptions.DEFAULT).message())
                .contains("É", "fewest possible");
    }

    @Test
    void aMethodWithoutAMainIsStartedByATypedCall() {
        Submission bare = handIn(rightSolver()
                .replace("static void hanoi", "private void hanoi")
                .replaceAll("(?s)public static void main.*", "}"));
        assertThat(Programs.check(bare, RunOptions.DEFAULT).assumptions().get(0).sentence())
                .contains("no main", "hanoi(3, 'A', 'C', 'B')");
        assertThat(Programs.check(bare, RunOptions.DEFAULT.withCall("hanoi(4, 'x', 'y', 'z');"))
                        .message())
                .contains("4 disks goes from x to y");
        assertThat(Programs.check(bare, RunOptions.DEFAULT.withCall("hanoi(4, \"x\", 'y', 'z')"))
                        .message())
                .contains("does not compile", "String");
        assertThat(Programs.check(bare, RunOptions.DEFAULT.withCall("other(1)")).message())
                .contains("no method named other");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "List<String> out",
                "Map<Integer, Long> known",
                "Node node",
                "short k",
                "StringBuilder text",
                "Node[] all"
            })
    void aSuggestedCallCompiles(String parameter) {
        Submission bare = handIn(
                "import java.util.*; class Student { static class Node { Node(int size) { } } static void f(int n, "
                        + parameter + ") { if (n > 0) f(n - 1, " + parameter.replaceFirst(".* ", "") + "); } }");
        String call = ((ProgramSubject) Subject.open(bare, RunOptions.DEFAULT))
                .outcome()
                .suggestedCall()
                .orElseThrow()
                .text();
        assertThat(Subject.open(bare, RunOptions.DEFAULT.withCall(call))
                        .run()
                        .trace()
                        .calls())
                .isEqualTo(big(4));
    }

    @Test
    void aMoveInTheDataIsAStepThatShowsItsValues() {
        Run run = Recordings.of(Path.of("src/test/resources/verdicts/silent-wrong"))
                .run();
        assertThat(rows(run.trace()))
                .containsSequence(
                        "1,enter,1,0,1,3,[3, 2, 1],[],[],",
                        "2,move,1,0,1,3,[3, 2],[1],[],",
                        "3,enter,2,1,2,2,[3, 2],[],[1],");
        Step move = run.trace().stepAt(big(2));
        assertThat(move.running().line()).isEqualTo(6);
        assertThat(Sentence.of(run, move)).isEqualTo("Call 1 makes move 1: disk 1 from A to C.");
    }

    @Test
    void inputComesFromTheOptionThenTheFileThenTheCountOfDisks() {
        Submission asking = handIn(asking(rightSolver()));
        RunOptions ofTwo = Programs.given(new PuzzleConstraints(OptionalInt.of(2), Optional.empty(), Optional.empty()));
        assertThat(Programs.check(asking, RunOptions.DEFAULT).moveCount()).isEqualTo(31);
        assertThat(Programs.check(asking, ofTwo).moveCount()).isEqualTo(3);
        write(folder, "stdin.txt", "\uFEFF4");
        assertThat(Programs.check(asking, ofTwo).moveCount()).isEqualTo(15);
        assertThat(Programs.check(asking, ofTwo.withInput("1")).moveCount()).isEqualTo(1);
    }

    @Test
    void theNumbersOfAnotherRecursionAreNotTakenForMoves() {
        assertThat(check(program(
                                "static void digits(int n) { if (n > 9) digits(n / 10); System.out.print(n % 10 + \" \"); }",
                                "digits(131232);"))
                        .verdict())
                .isEqualTo("unreadable");
    }
}
