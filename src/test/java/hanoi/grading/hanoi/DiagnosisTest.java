package hanoi.grading.hanoi;

import static hanoi.Fixtures.big;
import static hanoi.Programs.BASE;
import static hanoi.Programs.FIRST;
import static hanoi.Programs.PRINT;
import static hanoi.Programs.SAMPLES;
import static hanoi.Programs.SECOND;
import static hanoi.Programs.asking;
import static hanoi.Programs.program;
import static hanoi.Programs.rightSolver;
import static hanoi.Programs.solver;
import static hanoi.Programs.write;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ProgramTest;
import hanoi.Recordings;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.hints.Hints;
import hanoi.puzzle.Run;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import hanoi.submission.Submission;
import hanoi.table.Sentence;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DiagnosisTest extends ProgramTest {
    private static final List<String> ORDERS = List.of(
            "from, to, via", "from, via, to", "to, from, via", "to, via, from", "via, from, to", "via, to, from");

    /** Under telling names and under names that tell nothing. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eachOfThe35WrongOrdersNamesAWrongLine(boolean named) {
        UnaryOperator<String> rename = code -> named
                ? code
                : code.replaceAll("(?<!\" )\\bfrom\\b", "p")
                        .replaceAll("(?<!\" )\\bto\\b", "q")
                        .replace("via", "r");
        List<Submission> all = ORDERS.stream()
                .flatMap(first -> ORDERS.stream()
                        .map(second -> Submission.of(write(
                                folder,
                                first + "-" + second + "/A.java",
                                rename.apply(solver(
                                        BASE,
                                        "hanoi(n - 1, " + first + ");",
                                        PRINT,
                                        "hanoi(n - 1, " + second + ");"))))))
                .toList();
        List<Report> reports =
                Marker.check(HanoiExercise.withHints(), all, RunOptions.DEFAULT, (submission, report) -> {});
        for (int i = 0; i < 36; i++) {
            Report report = reports.get(i);
            Map<Integer, String> wrong = new HashMap<>(Map.of(4, FIRST, 6, SECOND));
            wrong.remove(i / 6 == 1 ? 4 : 0);
            wrong.remove(i % 6 == 5 ? 6 : 0);
            assertThat(report.moveCount()).isEqualTo(7);
            assertThat(report.verdict()).isEqualTo(wrong.isEmpty() ? "optimal" : "illegal");
            if (!wrong.isEmpty()) {
                assertThat(wrong).containsKey(report.suspectLine().orElse(0));
                assertThat(report.hints().get(1)).contains("exchanged");
                assertThat(report.fix().orElseThrow().lines().get(0).after())
                        .contains(rename.apply(wrong.get(report.suspectLine().orElseThrow()))
                                .replace(";", ""));
            }
        }
    }

    static Stream<Arguments> bugs() {
        String one = "if (n == 1) { " + PRINT;
        return Stream.of(
                Arguments.of("spare peg is fixed", 4, List.of(BASE, "hanoi(n - 1, from, 'B', to);", PRINT, SECOND)),
                Arguments.of("one peg twice", 6, List.of(BASE, FIRST, PRINT, "hanoi(n - 1, via, to, to);")),
                Arguments.of("wrong place", 4, List.of(BASE, PRINT, FIRST, SECOND)),
                Arguments.of("wrong place", 6, List.of(BASE, FIRST, SECOND, PRINT)),
                Arguments.of(
                        "printed with the wrong pegs", 5, List.of(BASE, FIRST, PRINT.replace("+ to", "+ via"), SECOND)),
                Arguments.of("wrong disk", 5, List.of(BASE, FIRST, PRINT.replace("+ n +", "+ 1 +"), SECOND)),
                Arguments.of("second recursive call is missing", 5, List.of(BASE, FIRST, PRINT)),
                Arguments.of("first recursive call is missing", 4, List.of(BASE, PRINT, SECOND)),
                Arguments.of("largest disk is never moved", 5, List.of(one + " return; }", FIRST, SECOND)),
                Arguments.of(
                        "wrong number of disks",
                        6,
                        List.of("if (n <= 0) return;", FIRST, PRINT, SECOND.replace("- 1", "- 2"))),
                Arguments.of("base case is missing", 3, List.of(FIRST, PRINT, SECOND)),
                Arguments.of("too late", 3, List.of(FIRST, BASE, PRINT, SECOND)),
                Arguments.of("falls through", 3, List.of(one + " }", FIRST, PRINT, SECOND)),
                Arguments.of("falls through", 4, List.of(BASE, one + " }", FIRST, PRINT, SECOND)),
                Arguments.of("never reached", 4, List.of(BASE, FIRST.replace("n - 1", "n--"), PRINT, SECOND)),
                Arguments.of("never reached", 4, List.of(BASE, FIRST.replace("- 1", "- 2"), PRINT, SECOND)),
                Arguments.of("never reached", 3, List.of("if (n == 4) return;", FIRST, PRINT, SECOND)),
                Arguments.of("has an empty body", 3, List.of("if (n > 0); {", FIRST, PRINT, SECOND + "}")),
                Arguments.of("too early", 3, List.of("if (n > 0) return;", FIRST, PRINT, SECOND)),
                Arguments.of("too early", 3, List.of("if (n == 0) {", FIRST, PRINT, SECOND + "}")),
                Arguments.of("too early", 3, List.of("if (n == 1) return;", FIRST, PRINT, SECOND)));
    }

    @ParameterizedTest
    @MethodSource("bugs")
    void eachKindOfBugIsToldInThreeHintsAndTheLineComesLast(String kind, int line, List<String> body) {
        Report report = checkWithHints(solver(body.toArray(String[]::new)));
        assertThat(report.passed()).isFalse();
        assertThat(report.suspectLine()).hasValue(line);
        assertThat(report.hints()).hasSize(3);
        assertThat(report.hints().get(1)).contains(kind).doesNotContain("line");
        assertThat(report.hints().get(0)).contains("hanoi(").doesNotContain("line");
        assertThat(report.hints().get(2)).startsWith("Look at line " + line + ".");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMisplacedMoveIsFoundInOutputThatIsHeldBack(boolean early) {
        String note = PRINT.replace("System.out.println(", "all.append(").replace("to);", "to + '\\n');");
        String code = (early ? solver(BASE, note, FIRST, SECOND) : solver(BASE, FIRST, SECOND, note))
                .replace("Student {", "Student { static StringBuilder all = new StringBuilder();")
                .replace("'B');", "'B'); System.out.print(all);");
        String unnamed = code.replaceAll("(?<!\" )\\bfrom\\b", "p")
                .replaceAll("(?<!\" )\\bto\\b", "q")
                .replace("via", "r");
        for (Report report : List.of(checkWithHints(code), checkWithHints(unnamed))) {
            assertThat(report.suspectLine()).hasValue(early ? 4 : 6);
            assertThat(report.hints().get(1)).contains("wrong place");
            assertThat(report.hints().get(0))
                    .endsWith(
                            early
                                    ? "moves disk 3 before it has cleared the 2 disks off it."
                                    : "only after it has brought the 2 disks back.");
        }
    }

    @Test
    void aStackOverflowThatTheProgramCatchesIsExplainedToo() {
        String first = "hanoi(3, 'A', 'C', 'B');";
        Report report = checkWithHints(
                solver(FIRST, PRINT, SECOND).replace(first, "try { " + first + " } catch (StackOverflowError e) {}"));
        assertThat(report.hints()).element(1).asString().contains("base case is missing");
    }

    @Test
    void aLineIsNamedOnlyIfAChangeThereMendsTheProgram() {
        String sameCount = FIRST.replace("n - 1", "n");
        assertThat(checkWithHints(solver(BASE, sameCount, PRINT, SECOND))
                        .fix()
                        .orElseThrow()
                        .lines())
                .singleElement()
                .satisfies(line -> assertThat(line.after().strip()).isEqualTo(FIRST));

        Report twice =
                checkWithHints(solver(BASE, "hanoi(n - 1, from, from, via);", PRINT.replace("+ to", "+ from"), SECOND));

        assertThat(twice.suspectLine()).isEmpty();
        assertThat(twice.hints()).hasSize(3).last().isEqualTo(Hints.NOT_FOUND);
    }

    @Test
    void aFirstCallWithOnePegTwiceIsNamed() {
        Report report = checkWithHints(rightSolver().replace("'B');", "'C');"));
        assertThat(report.suspectLine()).hasValue(9);
        assertThat(report.hints().get(1)).startsWith("The first call passes one peg twice");
    }

    @Test
    void anUnknownCauseIsNotGuessed() {
        Report report = checkWithHints(
                program(
                        "",
                        "for (String move : List.of(\"A to B\", \"A to B\", \"B to C\")) System.out.println(\"Move a disk from \" + move);"));
        assertThat(report.summary()).startsWith("Move 2, printed at line 4,");
        assertThat(report.hints()).isEmpty();
        assertThat(report.suspectLine()).isEmpty();
        // Too deep for the stack, but on its way to its base case.
        assertThat(checkWithHints(program(
                                "static int sum(int n) { return n == 0 ? 0 : n + sum(n - 1); }", "sum(1000000);"))
                        .hints())
                .isEmpty();
    }

    @Test
    void theTraceGoesOnPastTheBadMoveWhileThePegsStayAtIt() {
        Subject.Submitted opened = Recordings.of(SAMPLES.resolve("bug-swapped-first-call"));
        Run run = opened.run();
        assertThat(run.trace().steps()).isEqualTo(big(37));
        assertThat(opened.stepOfFault()).isEqualTo(big(10));
        assertThat(run.game().orElseThrow().boardAfter(big(7)))
                .isEqualTo(run.game().orElseThrow().boardAfter(ONE));
        assertThat(Sentence.of(run, run.trace().stepAt(run.trace().stepOfMove(big(7)))))
                .endsWith("but the pegs stopped at move 2.");
    }

    @Test
    void aProgramThatAsksIsReportedAtTheSmallestCountThatFails() {
        Report report = checkWithHints(asking(solver(BASE, "hanoi(n - 1, from, 'B', to);", PRINT, SECOND)));
        assertThat(report.disks()).hasValue(3);
        assertThat(report.assumed().get(0)).contains("1 to 5 disks", "run with 3");
        assertThat(report.runFacts().orElseThrow().input()).isEqualTo("3");
    }

    @Test
    void everyTowerOfSeveralIsCheckedAndWhatMainOnlyQuotesIsSetAside() {
        String first = "hanoi(3, 'A', 'C', 'B');";
        String quotation = "System.out.println(\"Move disk 1 from A to C\");";
        Report wrong = checkWithHints(solver(BASE, SECOND, PRINT, SECOND)
                .replace(first, "hanoi(1, 'A', 'C', 'B');" + first + "hanoi(1, 'A', 'C', 'B');"));
        assertThat(wrong.disks()).hasValue(3);
        assertThat(wrong.suspectLine()).hasValue(4);
        assertThat(Stream.of(first + "hanoi(3, 'C', 'A', 'B');", quotation + first, first + quotation)
                        .map(main -> checkWithHints(rightSolver().replace(first, main))
                                .verdict()))
                .containsOnly("optimal");
        String half = "hanoi(2, 'A', 'B', 'C'); System.out.println(\"Move disk 3 from A to C\");";
        assertThat(Stream.of(half, half + "hanoi(2, 'A', 'C', 'B');")
                        .map(main -> checkWithHints(rightSolver().replace(first, main))))
                .noneMatch(Report::passed);
    }

    @Test
    void disksMayBeCountedFromZeroOnlyByAProgramThatMeansTo() {
        String fromZero = solver("if (n < 0) return;", FIRST, PRINT, SECOND);
        assertThat(checkWithHints(fromZero.replace("hanoi(3,", "hanoi(3 - 1,")).moveCount())
                .isEqualTo(7);
        assertThat(checkWithHints(fromZero.replace("hanoi(3,", "hanoi(3 - 1,")).verdict())
                .isEqualTo("optimal");
        assertThat(checkWithHints(fromZero).hints()).element(1).asString().contains("too late");
    }

    @Test
    void anotherRecursionIsNotBlamedForAnArgumentThatShouldStay() {
        assertThat(checkWithHints(program(
                                "static int pow(int b, int e) { return e == 0 ? 1 : b * pow(b, e); }", "pow(2, 3);"))
                        .fix()
                        .orElseThrow()
                        .lines()
                        .get(0)
                        .after())
                .contains("pow(b, e - 1)");
    }

    @Test
    void countsThatAProgramTurnsDownAreNoFailure() {
        String picky = rightSolver()
                .replace(
                        "hanoi(3,", "int n = new java.util.Scanner(System.in).nextInt(); if (n > 1 && n < 5) hanoi(n,");
        assertThat(checkWithHints(picky).assumed().get(0)).endsWith("This is the run with 4. It turns down 1, 5.");
    }

    @Test
    @EnabledForJreRange(minVersion = 25)
    void aCompactProgramIsTriedWithEachCountToo() {
        assertThat(checkWithHints(rightSolver().replace("hanoi(3,", "hanoi(Integer.parseInt(IO.readln()),"))
                        .moveCount())
                .isEqualTo(31);
    }
}
