package hanoi.submission;

import static hanoi.Programs.BASE;
import static hanoi.Programs.FIRST;
import static hanoi.Programs.PRINT;
import static hanoi.Programs.SECOND;
import static hanoi.Programs.solver;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.Programs;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.grading.hanoi.HanoiExercise;
import hanoi.io.TextFile;
import hanoi.subject.RunOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every student gets a row of their own, and every file is accounted for. */
class ClassLayoutsTest {
    private static final Path SAMPLES = Path.of("src/test/resources/classes");
    private static final List<String> PEOPLE =
            List.of("Ann Lee", "Bob Roy", "Jörg Müller", "李 明", "Мария Иванова", "Anne-Marie O'Neil", "محمد علي");

    private static ClassFolder sample(String name) {
        return ClassFolder.in(SAMPLES.resolve(name + ".zip"), TextFile.DEFAULT_ENCODING);
    }

    private static ClassFolder classOf(String... pathsAndTexts) {
        List<SubmittedFile> files = IntStream.range(0, pathsAndTexts.length / 2)
                .mapToObj(i -> SubmittedFile.ofText(pathsAndTexts[2 * i], pathsAndTexts[2 * i + 1]))
                .toList();
        return ClassFolder.of(files, List.of(), TextFile.DEFAULT_ENCODING);
    }

    private static List<String> studentsOf(ClassFolder all) {
        return all.submissions().stream()
                .map(row -> row.origin().student())
                .map(student ->
                        student.name() + student.id().map(id -> " #" + id).orElse(""))
                .toList();
    }

    private static String program(String mark) {
        return "public class Hanoi { public static void main(String[] a) { } } // " + mark;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            blackboard          | Ann Lee #lee; roy #roy; Cy Wu #wu
            brightspace         | Ann Lee #271831; Bob Roy #271832; Cy Wu #271833
            brightspace-folders | Ann Lee #271831; Bob Roy #271832; Cy Wu #271833
            canvas              | leeann #1001; roybob #1002; wucy #1003
            class-and-roll      | Class_11_101_Lee; Class_11_102_Roy; Class_11_103_Wu
            gradescope          | Ann Lee #1; Bob Roy #2; Cy Wu #3
            moodle-streamed     | Ann Lee #11; Bob Roy #12; Cy Wu #13
            moodle-with-text    | Ann Lee #11; Bob Roy #12; Cy Wu #13
            name-then-task      | Ann Lee; Bob Roy; Cy Wu
            sections            | Ann Lee; Bob Roy; Cy Wu
            stored-streamed     | Ann Lee; Bob Roy; Cy Wu
            task-then-name      | Ann Lee; Bob Roy; Cy Wu
            teams               | Ann Lee; Bob Roy; Cy Wu
            two-wrappers        | Ann Lee; Bob Roy; Cy Wu
            """)
    void eachLayoutGivesThreeStudentsWithTheirLatestWork(String layout, String students) {
        ClassFolder all = sample(layout);
        assertThat(String.join("; ", studentsOf(all))).isEqualTo(students);
        assertThat(Marker.check(new HanoiExercise(), all.submissions(), RunOptions.DEFAULT, (submission, report) -> {}))
                .allMatch(report ->
                        report.concerns().isEmpty() && !report.files().marked().isEmpty())
                .extracting(Report::verdict)
                .containsExactly("optimal", "illegal", "optimal");
    }

    @Test
    void aZipThatIsCutOffIsRefused() {
        assertThatThrownBy(() -> sample("cut-short")).hasMessageContaining("cut short");
    }

    @Test
    void twoCopiesInOneStudentsFolderAreKeptApartAndSaySo() {
        ClassFolder all = classOf(
                "Ann/Hanoi.java",
                program(""),
                "Ann/old/Hanoi.java",
                program(""),
                "Ann/Hanoi copy.java",
                program(""),
                "Bob/Hanoi.java",
                program(""));
        assertThat(studentsOf(all)).containsExactly("Ann", "Ann", "Ann", "Bob");
        assertThat(all.submissions())
                .extracting(row -> row.origin().concerns().size())
                .containsExactly(1, 1, 1, 0);
    }

    @Test
    void namesThatOnlyLookLikeCanvassLoseNobody() {
        ClassFolder all = classOf(
                "class_11_101_lee.java",
                program(""),
                "class_11_102_roy.java",
                "class Roy { void main() {} }",
                "class_11_103_wu.java",
                program(""));
        assertThat(studentsOf(all)).containsExactly("class_11_101_lee", "class_11_102_roy", "class_11_103_wu");
    }

    @Test
    void earlierMarksAreNoStudent() {
        ClassFolder all = classOf(
                "Ann.java",
                program(""),
                "Bob.java",
                program(""),
                "out/marks.csv",
                "name,verdict,compiles,recursive\n",
                "out/Ann.java.html",
                "<meta name=\"generator\" content=\"Hanoi feedback\">");
        assertThat(studentsOf(all)).containsExactly("Ann", "Bob");
        assertThat(all.remarks()).containsExactly("Passed over (earlier marks): out/marks.csv, out/Ann.java.html.");
    }

    @Test
    void aTypedAnswerIsItsTextAndJavaInATextFileIsJava() {
        String page =
                "<title>A to C</title><h1>Ann, A to B</h1><p>Move disk 1 from A to B<br>Move disk 2 from A&nbsp;to C</p><div>Move disk 1 from <b>B</b> to C</div>";
        String wrong = solver(BASE, PRINT, FIRST, SECOND);
        ClassFolder all = classOf(
                "ann_7_text.html",
                page,
                "bob_8_900_answer.txt",
                wrong + "/*\nA -> B\nA -> C\nB -> C\n*/",
                "cy_9_901_run.txt",
                wrong + "A -> B\nA -> C\nB -> C\n");
        assertThat(all.submissions().stream()
                        .map(row -> Programs.check(row, RunOptions.DEFAULT))
                        .map(report -> report.verdict() + " " + report.moveCount()))
                .containsExactly("optimal 3", "illegal 7", "optimal 3");
    }

    /** Where a platform files a student's upload. The second attempt is the later one. */
    private static String pathOf(int layout, String name, int id, int attempt, String file) {
        return switch (layout) {
            case 0 -> name + "/" + file;
            case 1 -> name + "_" + id + "_assignsubmission_file/" + file;
            case 2 -> name + "_" + id + "_assignsubmission_file_" + file;
            case 3 -> name + " - " + file;
            case 4 -> file.replace(".java", " - " + name + ".java");
            case 5 -> "Section " + id % 2 + "/" + name + "/" + file;
            case 6 ->
                name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}]", "") + (id % 2 == 0 ? "_LATE_" : "_") + id + "_"
                        + (attempt == 1 ? 9990 : 10010) + file.length() + "_" + file;
            case 7 -> "Lab_3_u_" + id + "_attempt_2026-10-0" + attempt + "-09-00-00_" + file;
            case 8 -> id + "-44 - " + name + " - Dec 5, 2026 " + (attempt == 1 ? "926 AM" : "1149 AM") + " - " + file;
            default -> "Submitted files/" + name + "/Towers/Version " + (attempt == 1 ? 9 : 10) + "/" + file;
        };
    }

    @Test
    void inAnyGeneratedLayoutEachFileIsAccountedForAndNoRowMixesTwoPeople() throws IOException {
        Random random = new Random(13);
        for (int round = 0; round < 300; round++) {
            int layout = round % 10;
            String wrapper = List.of("", "Towers/", "Downloads/class 7/").get(random.nextInt(3));
            List<String> people = new ArrayList<>(PEOPLE);
            Collections.shuffle(people, random);
            people = people.subList(0, 3 + random.nextInt(5));
            List<String> files = new ArrayList<>();
            for (String name : people) {
                int id = 100 + people.indexOf(name);
                for (int attempt = layout > 5 && random.nextBoolean() ? 1 : 2; attempt <= 2; attempt++) {
                    files.addAll(List.of(
                            wrapper + pathOf(layout, name, id, attempt, "Hanoi.java"), program(name + attempt)));
                }
                if (random.nextBoolean()) {
                    files.addAll(List.of(
                            wrapper + pathOf(layout, name, id, 2, "Disk.java"), "class Disk { } // " + name + 2));
                }
                if (random.nextBoolean()) {
                    files.addAll(List.of(
                            wrapper + pathOf(layout, name, id, 2, "Hanoi.java").replace(".java", ".class"), ""));
                }
            }
            ClassFolder all = classOf(files.toArray(String[]::new));
            List<String> accounted = new ArrayList<>(
                    all.passedOver().stream().map(PassedOver::path).toList());
            List<String> owners = new ArrayList<>();
            for (Submission row : all.submissions()) {
                row.origin().passedOver().forEach(file -> accounted.add(file.path()));
                Set<String> marks = new HashSet<>();
                for (SubmittedFile file : row.files(UTF_8)) {
                    accounted.add(file.path());
                    marks.add(file.readSmall(UTF_8)
                            .text()
                            .replaceFirst(".*// ", "")
                            .strip());
                }
                owners.addAll(marks);
            }
            assertThat(accounted)
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, files.size() / 2)
                            .mapToObj(i -> files.get(2 * i))
                            .toList());
            assertThat(owners)
                    .as("%s", files)
                    .hasSameSizeAs(all.submissions())
                    .containsExactlyInAnyOrderElementsOf(
                            people.stream().map(name -> name + 2).toList());
        }
    }
}
