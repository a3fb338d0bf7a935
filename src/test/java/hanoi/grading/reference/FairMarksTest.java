package hanoi.grading.reference;

import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import hanoi.submission.SubmittedFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The models and answers of fair-marks.txt, which says what each answer must get. */
class FairMarksTest {
    static Stream<Named<String>> groups() throws IOException {
        return Stream.of(Files.readString(Path.of("src/test/resources/fair-marks.txt"))
                        .split("(?m)^=== ", -1))
                .skip(1)
                .map(group ->
                        Named.of(group.lines().findFirst().orElseThrow(), group.substring(group.indexOf('\n') + 1)));
    }

    @ParameterizedTest
    @MethodSource("groups")
    void eachAnswerGetsItsVerdictAndScore(String group) {
        String[] pieces = group.split("(?m)^--- ", -1);
        SoftAssertions softly = new SoftAssertions();
        ModelExercise exercise = new ModelExercise(
                Submission.of(SubmittedFile.ofText("Model.java", pieces[0])),
                RunOptions.DEFAULT,
                ModelExercise.Slips.MENDED);
        for (String piece : List.of(pieces).subList(1, pieces.length)) {
            String[] wanted = piece.lines().findFirst().orElseThrow().split(" \\| ", -1);
            Submission answer = Submission.of(SubmittedFile.ofText("A.java", piece.substring(piece.indexOf('\n') + 1)));
            Report report = Marker.check(exercise, answer, RunOptions.DEFAULT.within(Duration.ofSeconds(1)));
            String got = (report.verdict() + " " + report.mark().scoreText()).strip()
                    + (report.concerns().isEmpty() ? "" : " !");
            String said = report.message() + " " + report.concernsWithFlags() + " " + report.assumed();
            softly.assertThat(got).as("%s%s", piece, said).isEqualTo(wanted[0]);
            Stream.of(wanted)
                    .skip(1)
                    .forEach(words -> softly.assertThat(said).as(piece).contains(words));
        }
        softly.assertAll();
    }
}
