package hanoi.grading.reference;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.grading.Mark;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import java.math.BigDecimal;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** A model and one answer each, in the shapes that real assignments have. */
class AssignmentsTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/assignments/expected.tsv", delimiter = '\t', numLinesToSkip = 1, quoteCharacter = '`')
    void eachGetsAFairMark(String name, String verdicts, String scores, String concerns) {
        Path folder = Path.of("src/test/resources/assignments", name);
        ModelExercise exercise = new ModelExercise(
                Submission.of(folder.resolve("Model.java")), RunOptions.DEFAULT, ModelExercise.Slips.MENDED);
        Report report = Marker.check(exercise, Submission.of(folder.resolve("class")), RunOptions.DEFAULT);

        assertThat(report.verdict()).as(report.summary()).isIn((Object[]) verdicts.split("\\|", -1));
        assertThat(scores.split("\\|", -1)).as(report.mark().toString()).anyMatch(bound -> fits(report.mark(), bound));
        if (!concerns.equals("-")) {
            assertThat(report.concerns().isEmpty())
                    .as(report.concerns().toString())
                    .isEqualTo(concerns.equals("no"));
        }
    }

    private static boolean fits(Mark mark, String bound) {
        double score = mark.score().map(BigDecimal::doubleValue).orElse(Double.NaN);
        return switch (bound.replaceAll("\\d", "")) {
            case "full" -> score == 10;
            case "part" -> 0 < score && score < 10;
            case "none" -> mark.score().isEmpty();
            case "<=" -> score <= Integer.parseInt(bound.substring(2));
            case ">=" -> score >= Integer.parseInt(bound.substring(2));
            case "=" -> score == Integer.parseInt(bound.substring(1));
            default -> bound.equals("-");
        };
    }
}
