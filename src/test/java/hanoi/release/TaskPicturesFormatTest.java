package hanoi.release;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.exercise.TaskFile;
import hanoi.grading.CaseResult;
import hanoi.grading.Report;
import hanoi.grading.selfcheck.SelfCheck;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import hanoi.text.UserError;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** This task file, for the ruler, was written by the release that brought format 1 of its pictures. */
class TaskPicturesFormatTest {
    private static final String ANSWER = """
            if (n == 0) return;
            double m = (left + right) / 2;
            ruler(n - 1, m, right);
            StdDraw.setPenRadius(0.008);
            StdDraw.line(m, 0.2 + n * 0.15, m, 0.2);
            ruler(n - 1, left, m);
            """;
    private static String solved;

    @BeforeAll
    static void solve() throws IOException {
        solved = Files.readString(Path.of("src/test/resources/release/task-pictures-format-1.txt"))
                .replace(TaskFile.PLACE_TO_WRITE, ANSWER);
    }

    private static Report tested(String text) {
        return SelfCheck.ofCases(Submission.of(SubmittedFile.ofText("Task.java", text)), RunOptions.DEFAULT)
                .orElseThrow();
    }

    @Test
    void theSamePictureInAnotherOrderIsRight() {
        assertThat(tested(solved).cases()).hasSize(3).allMatch(CaseResult::passed);
    }

    @Test
    void asManyShapesInOtherPlacesAreWrong() {
        assertThat(tested(solved.replace("n * 0.15, m", "n * 0.13, m")).cases())
                .hasSize(3)
                .noneMatch(CaseResult::passed);
    }

    @Test
    void aDamagedOrMissingPictureIsNamedAndJudgesNobody() {
        assertThatThrownBy(() -> tested(solved.replace("eJxj", "eJ")))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("has been changed");
        assertThatThrownBy(() -> tested(solved.replace("//CALL 1,", "//CALL 2,")))
                .isInstanceOf(UserError.class)
                .hasMessageContaining("no //PICTURE line for ruler(2, 0.0, 1.0)");
    }
}
