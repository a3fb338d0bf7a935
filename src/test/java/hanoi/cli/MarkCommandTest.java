package hanoi.cli;

import static hanoi.Programs.BASE;
import static hanoi.Programs.FIRST;
import static hanoi.Programs.PRINT;
import static hanoi.Programs.SAMPLES;
import static hanoi.Programs.SECOND;
import static hanoi.Programs.asking;
import static hanoi.Programs.rightSolver;
import static hanoi.Programs.solver;
import static hanoi.Programs.write;
import static hanoi.Programs.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("marking")
class MarkCommandTest {
    private static final String MOVES = "A -> B\nA -> C\nB -> C\n";

    @TempDir
    Path folder;

    private static Outcome hanoi(Object... args) {
        return new Terminal()
                .feed(new byte[0], Stream.of(args).map(String::valueOf).toArray(String[]::new));
    }

    private static List<String> starts(String csv, int columns) {
        return csv.lines()
                .skip(1)
                .map(row -> Stream.of(row.split(",", -1)).limit(columns).collect(joining(",")))
                .toList();
    }

    @Test
    void aMixedClassGetsItsMarksAndAPageForEachStudent() throws IOException {
        Path zip = zip(
                folder.resolve("class.zip"),
                "7b/Ada_1_assignsubmission_file/src/Hanoi.java",
                asking(rightSolver()),
                "7b/Ada_1_assignsubmission_file/notes.txt",
                "My notes",
                "7b/=cmd.txt",
                MOVES,
                "7b/<b>Bo.java",
                solver(BASE, PRINT, FIRST, SECOND) + "// <script>",
                "7b/Cy/answer.txt",
                "A -> B\nA -> C\n",
                "7b/Di.java",
                "class {",
                "7b/Ed.docx",
                "PK\u0003\u0004",
                "7b/fay_11_201_Game.java",
                rightSolver().replace("'A'", "Start.PEG"),
                "7b/fay_11_202_Start.java",
                "public class Start { static final char PEG = 'A'; }",
                "7b/.DS_Store",
                "x",
                "__MACOSX/7b/._Di.java",
                "x");
        Path marks = folder.resolve("marks");
        Outcome outcome = hanoi("mark", zip, "-o", marks, "--format", "csv");
        assertThat(outcome.code()).isZero();
        assertThat(outcome.err()).contains("Passed over", "7b/.DS_Store");
        assertThat(outcome.out()).hasLineCount(8);
        String csv = Files.readString(marks.resolve("marks.csv"));
        assertThat(csv).startsWith("name,verdict,compiles,recursive,legal,finished,shortest,");
        assertThat(starts(csv, 7))
                .containsExactly(
                        "<b>Bo.java,illegal,yes,yes,no,no,no",
                        "'=cmd.txt,optimal,,,yes,yes,yes",
                        "Ada_1_assignsubmission_file,optimal,yes,yes,yes,yes,yes",
                        "Cy,unfinished,,,yes,no,no",
                        "Di.java,compile-error,no,,,,",
                        "Ed.docx,unreadable,,,,,",
                        "fay_11,optimal,yes,yes,yes,yes,yes");
        assertThat(marks.toFile().list()).hasSize(10).contains("marks.xlsx", "feedback.zip");
        assertThat(Files.readString(marks.resolve("_b_Bo.java.html")))
                .contains("&lt;b&gt;Bo.java: A move breaks a rule", "Hint 3", "<mark>  4 ", "&lt;script&gt;")
                .doesNotContain("// <script", "<b>");
        assertThat(hanoi("mark", zip, "-o", marks).err()).contains("already exists", "--force");
        assertThat(hanoi("mark", zip, "-o", marks, "--force").code()).isZero();
    }

    @Test
    void aZipCannotWriteOutsideTheFolder() throws IOException {
        Path zip = zip(
                folder.resolve("class.zip"),
                "../../up.txt",
                MOVES,
                "/abs.txt",
                MOVES,
                "..\\back.txt",
                MOVES,
                "UP.txt",
                MOVES);
        assertThat(hanoi("mark", zip, "-o", folder.resolve("a/b")).code()).isZero();
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)
                            .map(file -> folder.relativize(file).toString().replace('\\', '/')))
                    .containsExactlyInAnyOrder(
                            "class.zip",
                            "a/b/marks.csv",
                            "a/b/marks.xlsx",
                            "a/b/abs.txt.html",
                            "a/b/back.txt.html",
                            "a/b/UP.txt.html",
                            "a/b/up.txt-2.html");
        }
    }

    @Test
    void aZipThatSwellsOrIsDamagedIsRefusedAndAStudentsOwnCostsOnlyThem() throws IOException {
        Path swelling = Files.createDirectory(folder.resolve("class")).resolve("big.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(swelling))) {
            zip.putNextEntry(new ZipEntry("zeros.txt"));
            for (int megabytes = 0; megabytes <= 200; megabytes++) {
                zip.write(new byte[1 << 20]);
            }
        }
        Path good = zip(folder.resolve("class/good.zip"), "p/A.java", rightSolver());
        Path cut = Files.write(folder.resolve("class/cut.zip"), Arrays.copyOf(Files.readAllBytes(good), 60));
        Files.createDirectory(folder.resolve("class/nothing"));
        assertThat(hanoi("mark", swelling))
                .extracting(Outcome::code, outcome -> outcome.err().contains("200 MB"))
                .containsExactly(2, true);
        assertThat(hanoi("mark", cut).err()).contains("damaged");
        assertThat(starts(
                        hanoi("mark", folder.resolve("class"), "--format", "csv")
                                .out(),
                        2))
                .containsExactly("big.zip,unreadable", "cut.zip,unreadable", "good.zip,optimal", "nothing,unreadable");
    }

    @Test
    void aZipFromWindowsKeepsItsNames() throws IOException {
        Path file = folder.resolve("class.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file), Charset.forName("IBM437"))) {
            zip.putNextEntry(new ZipEntry("Jürgen.txt"));
            zip.write(MOVES.getBytes(UTF_8));
        }
        assertThat(hanoi("mark", file).out()).startsWith("Jürgen.txt: optimal");
    }

    @Test
    void aProgramIsASubjectOfEveryCommand() {
        Path asking = write(
                folder,
                "A.java",
                rightSolver()
                        .replace(
                                "hanoi(3,",
                                "hanoi(Integer.parseInt(args[1]) + new java.util.Scanner(System.in).nextInt(),"));
        Path input = write(folder, "in.txt", "1\r\n");
        assertThat(hanoi("dry-run", asking, "--args", "\"a b\" 1", "--input-file", input, "--format", "csv")
                        .out())
                .hasLineCount(18);
        assertThat(hanoi("at", asking, "--args", "x 0", "--input", "3", "--move", "5", "--format", "json")
                        .out())
                .contains("\"step\": \"24\"", "\"A\": [1]");
        assertThat(hanoi("variables", asking).out()).contains("via", "char");
        Outcome waiting = hanoi("dry-run", asking, "--args", "x 0");
        assertThat(waiting.code()).isEqualTo(2);
        assertThat(waiting.err())
                .contains("waits for input at line 9", "--input")
                .hasLineCount(1);
        Outcome crashed = hanoi("dry-run", SAMPLES.resolve("bug-no-base-case"), "--by", "call");
        assertThat(crashed.err()).contains("StackOverflowError");
        assertThat(crashed.out()).hasLineCount(20_002);
        assertThat(hanoi("at", SAMPLES.resolve("bug-compile-error"), "--step", "0")
                        .err())
                .contains("line 10");
    }

    @Test
    void filesThatAPlatformHasNamedAfterOneStudentGoTogether() throws IOException {
        String main = rightSolver().replace("'A'", "Start.PEG");
        String start = "public class Start { static final char PEG = 'A'; }";
        String attempt = "Hanoi_bwu_attempt_2026-12-01-10-00-00";
        Path zip = zip(
                folder.resolve("class.zip"),
                attempt + ".txt",
                "Name: Bo Wu",
                attempt + "_Main.java",
                main,
                attempt + "_Start.java",
                start,
                "Cy_103_assignsubmission_file_Main.java",
                main,
                "Cy_103_assignsubmission_file_Start.java",
                start,
                "Main - Di Li.java",
                main,
                "Start - Di Li.java",
                start,
                "ed_14_906_H.java",
                solver(BASE),
                "ed_14_907_H-1.java",
                rightSolver(),
                "ed_14_908_output.txt",
                "A -> B",
                "Fay.java.txt",
                rightSolver());
        assertThat(starts(hanoi("mark", zip, "--format", "csv").out(), 2))
                .containsExactly(
                        "Cy_103_assignsubmission_file,optimal",
                        "Di Li,optimal",
                        "ed_14,optimal",
                        "Fay.java.txt,optimal",
                        attempt + ",optimal");
    }

    @Test
    void aStudentsPageHasTheConcernsAboutTheirProgram() throws IOException {
        write(
                folder,
                "class/Ada.java",
                Files.readString(Path.of("src/test/resources/verdicts/wrong-total/Tally.java")));
        write(folder, "class/Bo.java", rightSolver());
        hanoi("mark", folder.resolve("class"), "-o", folder.resolve("marks"));
        assertThat(folder.resolve("marks/Ada.java.html")).content(UTF_8).contains("It makes 7 moves, but prints");
    }
}
