package hanoi.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A score agrees with its columns, and none is given where the fault may be ours. */
class ScoresTest extends MarkingTest {
    private static final String SUM =
            "static int sumOfDigits(int n) { return n < 10 ? n : n % 10 + sumOfDigits(n / 10); }";

    private void handIn(String name, String text, String encoding) throws IOException {
        Files.write(handIn(name, ""), text.getBytes(Charset.forName(encoding)));
    }

    private static String solverWith(String statement) {
        return Programs.rightSolver().replace("hanoi(3, 'A', 'C', 'B');", statement);
    }

    /** The columns from compiles to shortest, and then the score. */
    private String marksOf(String student) throws IOException {
        return Stream.of("compiles", "recursive", "legal", "finished", "shortest", "score")
                .map(rowOf(student)::get)
                .collect(joining(","));
    }

    @Test
    void eachYesEarnsItsWeightAndWhatWasNotJudgedIsBlank() throws IOException {
        handIn("CrashAfter.java", solverWith("hanoi(3, 'A', 'C', 'B'); System.out.println(1 / args.length);"));
        handIn("CrashBefore.java", solverWith("hanoi(3 / (args.length * 0), 'A', 'C', 'B');"));
        handIn("Fixed.java", Programs.program("", "System.out.print(\"" + RIGHT.replace("\n", "\\n") + "\");"));
        handIn(
                "Swapped.java",
                Programs.asking(Programs.solver(Programs.BASE, Programs.FIRST, Programs.PRINT, Programs.FIRST))
                        .replace("'B');", "'B'); throw new Error();"));
        mark();
        assertThat(marksOf("CrashAfter")).isEqualTo("yes,yes,yes,yes,yes,10");
        assertThat(rowOf("CrashAfter").get("concerns")).contains("breaks off after its last move");
        assertThat(marksOf("CrashBefore")).isEqualTo("yes,,,,,1");
        assertThat(marksOf("Fixed")).isEqualTo("yes,no,,,,1");
        assertThat(marksOf("Swapped")).isEqualTo("yes,yes,no,no,no,3");
    }

    @Test
    void recursionIsNotJudgedIfTheModelHasNone() throws IOException {
        handIn("Ann.java", "class A { static int twice(int n) { return n + n; } }");
        handIn("Bo.java", "class A { static int other(String s) { return 0; } }");
        mark("--exercise", Programs.write(folder, "Twice.java", "//CALL 4\nint twice(int n) { return 2 * n; }"));
        assertThat(marksOf("Ann")).isEqualTo("yes,,,,,10");
        assertThat(marksOf("Bo")).isEqualTo(",,,,,0");
    }

    @Test
    void aCompileErrorInMisreadLettersHasNoScoreButAnyOtherHas() throws IOException {
        handIn("Sjis.java", "class A { String s = \"表\"; " + SUM + " }", "Shift_JIS");
        handIn("Gbk.java", "class A { char peg = '甲'; " + SUM + " }", "GBK");
        handIn("Own.java", "// Größe\nclass A { int n = m;\n" + SUM + " }", "windows-1252");
        mark("--exercise", "example:sum-of-digits");
        for (String student : List.of("Sjis", "Gbk")) {
            assertThat(marksOf(student)).isEqualTo(",,,,,");
            assertThat(rowOf(student).get("concerns")).contains("--encoding");
        }
        assertThat(marksOf("Own")).isEqualTo("no,,,,,0");
    }

    @Test
    void soHasAWrongResultInLettersThatTheAnswerOrTheModelMayNotHave() throws IOException {
        String stars = "//CALL 2\nString row(int n) { return n == 0 ? \"\" : \"ř\" + row(n - 1); }";
        handIn("Ann.java", stars, "windows-1250");
        mark("--exercise", Programs.write(folder, "Row.java", stars));
        assertThat(marksOf("Ann")).isEqualTo("yes,yes,,,,");
        handIn("Ann.java", stars);
        mark("--exercise", Files.write(folder.resolve("Row.java"), stars.getBytes(Charset.forName("windows-1250"))));
        assertThat(rowOf("Ann")).containsEntry("score", "");
        mark("--exercise", folder.resolve("Row.java"), "--encoding", "windows-1250");
        assertThat(rowOf("Ann")).containsEntry("score", "10");
    }

    @Test
    void ourGuardOurJavaAndOurLibrariesCostNothing() throws IOException {
        handIn("Guard.java", solverWith("new java.io.File(\"log\").exists(); hanoi(3, 'A', 'C', 'B');"));
        handIn("Library.java", "import org.school.Console;\n" + Programs.rightSolver());
        handIn("Newer.java", solverWith("hanoi(java.util.List.of(3).getFirst(), 'A', 'C', 'B');"));
        handIn("Typo.java", "import java.utils.Scanner;\n" + Programs.rightSolver());
        mark();
        for (String student : List.of("Guard", "Library")) {
            assertThat(rowOf(student)).containsEntry("score", "").doesNotContainValue("no");
            assertThat(rowOf(student).get("concerns")).contains("may be right");
        }
        assertThat(rowOf("Newer")).containsEntry("score", Runtime.version().feature() < 21 ? "" : "10");
        assertThat(rowOf("Typo")).containsEntry("score", "0");
    }

    @Test
    void aTowerThatIsSmallerThanTheClasssHasNoScore() throws IOException {
        Stream.of("Ann", "Bo", "Cy").forEach(name -> handIn(name + ".txt", RIGHT));
        handIn("Asks.java", Programs.asking(Programs.rightSolver()));
        handIn("Taller.java", solverWith("hanoi(4, 'A', 'C', 'B');"));
        handIn("One.txt", "A -> C\n");
        handIn("Three.txt", "A -> C\nA -> B\nC -> B\n");
        mark();
        for (String student : List.of("One", "Three")) {
            assertThat(rowOf(student)).containsEntry("score", "");
            assertThat(rowOf(student).get("concerns")).contains("set the number of disks");
        }
        for (String student : List.of("Ann", "Asks", "Taller")) {
            assertThat(rowOf(student)).containsEntry("score", "10").containsEntry("concerns", "");
        }
        mark("--disks", "1");
        assertThat(rowOf("One")).containsEntry("score", "10");
    }

    @Test
    void numbersAreReadAndPrintedAlikeOnEveryComputer() throws IOException {
        handIn("Ann.java", "String half(int n) { return String.format(\"%.1f\", n / 2.0) + \"i\".toUpperCase(); }");
        mark(
                "--exercise",
                Programs.write(folder, "Half.java", "//CALL 5\nString half(int n) { return n / 2.0 + \"I\"; }"));
        assertThat(rowOf("Ann")).containsEntry("verdict", "correct");
    }

    @Test
    void gradescopeAlwaysHasAScoreThatTheStudentCanSee() {
        Path wrong =
                handIn("Wrong.java", Programs.solver(Programs.BASE, Programs.FIRST, Programs.PRINT, Programs.FIRST));
        assertThat(hanoi("check", wrong, "--format", "gradescope").out().replaceAll("\\s", ""))
                .contains(
                        "\"visibility\":\"after_due_date\"",
                        "{\"name\":\"Score\",\"score\":3,\"max_score\":10,\"output\":\"\",\"visibility\":\"visible\"}");
        assertThat(hanoi("check", handIn("One.txt", "A -> C\n"), "--format", "gradescope")
                        .out())
                .contains("not a zero");
        Path refused = handIn("Refused.java", "class A { Object f = new java.io.File(\"x\"); " + SUM + " }");
        assertThat(hanoi("check", refused, "--exercise", "example:sum-of-digits", "--format", "gradescope")
                        .out()
                        .replaceAll("\\s", ""))
                .contains("notazero", "\"score\":0,\"max_score\":0")
                .doesNotContain("failed")
                .containsOnlyOnce("\"name\"");
    }
}
