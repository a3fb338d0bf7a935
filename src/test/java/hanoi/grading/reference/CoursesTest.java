package hanoi.grading.reference;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.grading.Decisions;
import hanoi.grading.Leeway;
import hanoi.grading.Marker;
import hanoi.grading.Report;
import hanoi.grading.Rubric;
import hanoi.subject.RunOptions;
import hanoi.submission.ClassFolder;
import hanoi.submission.Submission;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Assignments in the shapes of public course work. Each has right answers in unlike styles, and wrong ones. */
@Tag("courses")
class CoursesTest {
    private static final Path COURSES = Path.of("src/test/resources/courses");

    static Stream<String> assignments() {
        return Stream.of(COURSES.toFile().list()).sorted();
    }

    @ParameterizedTest
    @MethodSource("assignments")
    void noRightAnswerLosesAPointAndNoWrongOneGetsFullMarksUnflagged(String name) {
        RunOptions options = RunOptions.DEFAULT.within(Duration.ofSeconds(2));
        Decisions acceptAll = new Decisions(
                Stream.of(Leeway.values()).collect(Collectors.toMap(kind -> kind, kind -> true)), Map.of());
        SoftAssertions softly = new SoftAssertions();
        ModelExercise exercise = new ModelExercise(
                Submission.of(COURSES.resolve(name + "/Model.java")), options, ModelExercise.Slips.MENDED);
        List<Submission> answers =
                ClassFolder.in(COURSES.resolve(name + "/class"), UTF_8).submissions();
        assertThat(answers).hasSize(8);
        for (Report report : Marker.check(exercise, answers, options, (submission, each) -> {})) {
            String what = report.name() + ": " + report.message();
            if (report.name().startsWith("right")) {
                softly.assertThat(report.verdict()).as(what).isIn("correct", "undecided");
                softly.assertThat(Rubric.CASES
                                .score(report.decidedBy(acceptAll))
                                .mark()
                                .scoreText())
                        .as(what)
                        .isEqualTo("10");
            } else {
                softly.assertThat(report.needsALook()
                                || !report.mark().scoreText().equals("10"))
                        .as(what)
                        .isTrue();
            }
        }
        softly.assertAll();
    }
}
