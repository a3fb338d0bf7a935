package hanoi.release;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.grading.Rubric;
import hanoi.marking.ClassMarking;
import hanoi.marking.MarkedRow;
import hanoi.marking.MarkingTask;
import hanoi.marking.ReviewFolder;
import hanoi.subject.RunOptions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** This review was written by the release that brought format 1, while the class was in another folder. */
class ReviewFormatTest {
    private static final Path RELEASE = Path.of("src/test/resources/release");

    @Test
    void itsTaskScoreAndCommentsOpen(@TempDir Path folder) throws IOException {
        PathUtils.copyDirectory(RELEASE.resolve("reviews-format-1"), folder);
        ReviewFolder reviews = new ReviewFolder(Optional.of(folder));
        assertThat(reviews.lastTaskOf(RELEASE.resolve("class")))
                .containsEntry("disks", "3")
                .containsEntry("points", "20")
                .containsEntry("exercise", "")
                .hasSize(6);
        MarkingTask task = new MarkingTask("", Rubric.HANOI.withPoints("20"), RunOptions.DEFAULT);
        ClassMarking marking = new ClassMarking(RELEASE.resolve("class"), task, reviews, List.of());
        List<MarkedRow> rows = marking.mark(row -> {}, share -> {});
        assertThat(rows)
                .extracting(row -> row.report().mark().scoreText() + " "
                        + row.report().mark().comment())
                .containsExactly("0 Close the brace.", "0 ", "6 ", "7.5 Schön = 好", "20 ");
        assertThat(rows)
                .extracting(row -> row.asWork().options().trusted())
                .containsExactly(true, false, false, false, false);
    }
}
