package hanoi.subject;

import static hanoi.Fixtures.big;
import static hanoi.Programs.BASE;
import static hanoi.Programs.FIRST;
import static hanoi.Programs.PRINT;
import static hanoi.Programs.SECOND;
import static hanoi.Programs.rightSolver;
import static hanoi.Programs.solver;
import static hanoi.Programs.write;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ProgramTest;
import hanoi.Programs;
import hanoi.grading.Report;
import hanoi.submission.Submission;
import org.junit.jupiter.api.Test;

class LabChoiceTest extends ProgramTest {
    private static final String SORT = """
            public class Sort {
                static void sort(int[] a, int[] b, int lo, int hi) { if (hi - lo > 1) { sort(a, b, lo, (lo + hi) / 2); sort(a, b, (lo + hi) / 2, hi); } }
                public static void main(String[] args) { sort(new int[8], new int[8], 0, 8); }
            }""";

    private Report markFolder(String... namesAndSources) {
        for (int i = 0; i < namesAndSources.length; i += 2) {
            write(folder, namesAndSources[i], namesAndSources[i + 1]);
        }
        return Programs.check(Submission.of(folder), RunOptions.DEFAULT);
    }

    @Test
    void theOtherLabsMayBeBrokenOrRefused() {
        Report report = markFolder(
                "a/Sort.java", SORT,
                "b/Files.java",
                        "class Files { public static void main(String[] a) { new java.io.File(\"x\").exists(); } }",
                "b/Start.java", "class Start { int x = }",
                "c/Start.java", "class Start { static final char PEG = 'A'; }",
                "c/Student.java", rightSolver().replace("'A'", "Start.PEG"));
        assertThat(report.verdict()).isEqualTo("optimal");
        assertThat(report.concerns()).isEmpty();
        assertThat(report.files().marked()).containsExactly("c/Student.java", "c/Start.java");
        assertThat(report.files().passedOver()).hasSize(3);
        assertThat(Subject.open(Submission.of(folder), RunOptions.DEFAULT)
                        .run()
                        .trace()
                        .moves())
                .isEqualTo(big(7));
    }

    @Test
    void aSolverThatDoesNotCompileIsNotHiddenByALabThatDoes() {
        Report report =
                markFolder("Sort.java", SORT, "Student.java", rightSolver().replace("return;", "return"));
        assertThat(report.verdict()).isEqualTo("compile-error");
        assertThat(report.files().marked()).containsExactly("Student.java");
    }

    @Test
    void aSolverThatAsksQuestionsIsFoundToo() {
        String asksTwice = rightSolver()
                .replace("hanoi(3,", "var in = new java.util.Scanner(System.in); in.next(); hanoi(in.nextInt(),");
        assertThat(markFolder("Sort.java", SORT, "Student.java", asksTwice).moveCount())
                .isEqualTo(31);
    }

    @Test
    void aSecondCopyWithAnotherResultIsAConcern() {
        Report report =
                markFolder("new/Student.java", rightSolver(), "old/Student.java", solver(BASE, SECOND, PRINT, FIRST));
        assertThat(report.verdict()).isEqualTo("optimal");
        assertThat(report.concerns()).singleElement().asString().startsWith("old/Student.java is a second solver");
    }
}
