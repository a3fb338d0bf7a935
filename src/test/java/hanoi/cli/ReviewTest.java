package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import hanoi.Programs;
import hanoi.grading.Rubric;
import hanoi.marking.ClassMarking;
import hanoi.marking.MarkedRow;
import hanoi.marking.MarkingTask;
import hanoi.marking.ReviewFolder;
import hanoi.subject.RunOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;

/** What the teacher gives in the window is used by the command, for that assignment alone. */
class ReviewTest extends MarkingTest {
    private static final MarkingTask TOWER = new MarkingTask("", Rubric.HANOI, RunOptions.DEFAULT);

    private ReviewFolder reviews() {
        return new ReviewFolder(Optional.of(folder.resolve("user/settings-reviews")));
    }

    /** As the window opens them. */
    private List<MarkedRow> rows(MarkingTask task) throws IOException {
        ClassMarking marking = new ClassMarking(folder.resolve("class"), task, reviews(), List.of());
        marking.saveTask(Map.of("exercise", task.model(), "points", "10"));
        return marking.mark(row -> {}, share -> {});
    }

    private void scoreRoy(String ann, String roy) throws IOException {
        handIn(ann, RIGHT);
        handIn(roy, HALF);
        rows(TOWER).get(1).set("7,5", "Schön = 好");
    }

    private void downloadAnew() throws IOException {
        PathUtils.deleteDirectory(folder.resolve("class"));
    }

    @Test
    void theCommandUsesTheScoreAndTheCommentAndSaysSo() throws IOException {
        scoreRoy("Ann.txt", "Roy.txt");
        Outcome outcome = mark();
        assertThat(outcome.err()).contains("Your saved review was used: 1 score, 1 comment.");
        assertThat(outcome.out()).contains("Your score: 7.5 of 10", "Your comment: Schön = 好");
        assertThat(rowOf("Roy"))
                .containsEntry("score", "7.5")
                .containsEntry("comment", "Schön = 好")
                .containsEntry("concerns", "");
        assertThat(mark("--no-review").err()).isEmpty();
        assertThat(rowOf("Roy")).containsEntry("score", "2.9").containsEntry("comment", "");
    }

    @Test
    void itIsFoundInAZipElsewhereThatHasMoreStudents() throws IOException {
        scoreRoy("Ann.txt", "Roy.txt");
        Path zip = Programs.zip(
                folder.resolve("again (1).zip"),
                "7b/Ann.txt",
                RIGHT,
                "7b/Roy.txt",
                HALF,
                "7b/Cy.txt",
                RIGHT,
                "7b/Di.txt",
                RIGHT,
                "7b/Ed.txt",
                RIGHT);
        hanoi("mark", zip, "-o", folder.resolve("out"));
        assertThat(rowOf("Roy")).containsEntry("score", "7.5");
        assertThat(reviews().lastTaskOf(zip)).containsEntry("points", "10");
    }

    @Test
    void newFilesDoNotGetTheScoreOfTheOldOnes() throws IOException {
        scoreRoy("ann_1_901_m.txt", "roy_2_902_m.txt");
        Files.delete(folder.resolve("class/roy_2_902_m.txt"));
        handIn("roy_LATE_2_950_m-1.txt", RIGHT);
        mark();
        assertThat(rowOf("roy")).containsEntry("score", "10").containsEntry("comment", "");
        assertThat(rowOf("roy").get("concerns")).contains("changed since you gave it the score 7,5");
    }

    @Test
    void nextWeeksDownloadOfTheSameNameGetsNothingEvenForTheSameText() throws IOException {
        scoreRoy("ann_1_901_m.txt", "roy_2_902_m.txt");
        downloadAnew();
        handIn("ann_1_911_m.txt", RIGHT);
        handIn("roy_2_912_m.txt", HALF);
        assertThat(mark().err()).contains("held other work");
        assertThat(rowOf("roy")).containsEntry("score", "2.9").containsEntry("concerns", "");
        assertThat(reviews().lastTaskOf(folder.resolve("class"))).isEmpty();

        rows(TOWER).get(1).set("1", "");
        downloadAnew();
        handIn("roy_2_902_m.txt", HALF);
        mark();
        assertThat(rowOf("roy")).containsEntry("score", "7.5");
    }

    @Test
    void eachExerciseOnTheSameFilesHasItsOwnScores() throws IOException {
        scoreRoy("Ann.txt", "Roy.txt");
        assertThat(mark("--exercise", "example:factorial").err()).contains("for another task, the Tower of Hanoi");
        assertThat(rowOf("Roy")).containsEntry("score", "");
        rows(new MarkingTask("example:factorial", Rubric.CASES, RunOptions.DEFAULT))
                .get(1)
                .set("1", "");
        mark();
        assertThat(rowOf("Roy")).containsEntry("score", "7.5");
    }

    @Test
    void aScoreKeepsItsShareWhenThePointsChange() throws IOException {
        scoreRoy("Ann.txt", "Roy.txt");
        mark("--points", "4");
        assertThat(rowOf("Roy")).containsEntry("score", "3");
        assertThat(rowOf("Roy").get("concerns")).contains("7,5 of 10");
    }

    @Test
    void twoWindowsOnOneClassKeepEachOthersScores() throws IOException {
        handIn("Ann.txt", RIGHT);
        handIn("Roy.txt", HALF);
        List<MarkedRow> one = rows(TOWER);
        List<MarkedRow> other = rows(TOWER);
        one.get(0).set("9", "");
        other.get(1).set("3", "");
        mark();
        assertThat(List.of(rowOf("Ann").get("score"), rowOf("Roy").get("score")))
                .containsExactly("9", "3");
    }

    @Test
    void trustHoldsOnlyForTheSameFiles() throws IOException {
        String refused = Programs.rightSolver().replace("hanoi(3,", "new java.io.File(\"x\").getName(); hanoi(3,");
        handIn("Ann.txt", RIGHT);
        handIn("Roy.java", refused);
        rows(TOWER).get(1).trust();
        assertThat(mark().err()).contains("1 trusted program");
        assertThat(rowOf("Roy")).containsEntry("verdict", "optimal");
        handIn("Roy.java", refused + "// changed");
        mark();
        assertThat(rowOf("Roy")).containsEntry("verdict", "refused");
    }

    @Test
    void aReviewOfALaterFormatIsNamedAndLeftAlone() throws IOException {
        Path later = Programs.write(
                folder, "user/settings-reviews/a.review", "format=2\nclass=" + folder.resolve("class") + "\n");
        String text = Files.readString(later);
        scoreRoy("Ann.txt", "Roy.txt");
        assertThat(mark().err()).contains("later version");
        assertThat(later).hasContent(text);
    }

    @Test
    void aReviewThatKnowsOnlyOneStudentsFilesIsFlaggedInAnotherPlace() throws IOException {
        handIn("roy_2_902_m.txt", HALF);
        String review = "format=1\nscore.2=8\noutOf.2=10\nfiles.2=" + DigestUtils.sha256Hex(HALF) + "\nclass=";
        Programs.write(
                folder,
                "user/settings-reviews/a.review",
                review + folder.resolve("class").toString().replace("\\", "\\\\"));
        mark();
        assertThat(rowOf("roy")).containsEntry("score", "8").containsEntry("concerns", "");
        Programs.write(folder, "user/settings-reviews/a.review", review + "/week1.zip");
        mark();
        assertThat(rowOf("roy")).containsEntry("score", "8");
        assertThat(rowOf("roy").get("concerns")).contains("/week1.zip. Check that it is the same assignment");
    }
}
