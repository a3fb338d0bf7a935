package hanoi.grading.hanoi;

import static java.math.BigInteger.ZERO;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.ProgramTest;
import hanoi.grading.Report;
import hanoi.hints.EndlessRecursion;
import hanoi.puzzle.Run;
import hanoi.subject.RunOptions;
import hanoi.subject.Subject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every word of some reports, since a student reads every word. */
class ReportsTest extends ProgramTest {
    static Stream<String> cases() throws IOException {
        return Fixtures.blocksOf(Path.of("src/test/resources/reports.txt"));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void saysWhatATeacherWould(String block) {
        String[] parts = block.split("\n", 2);
        String[] sourceAndReport = parts[1].split("---\n", 2);
        Subject.Submitted opened = Subject.open(
                handIn("import java.util.*; public class Student {\n" + sourceAndReport[0] + "}\n"),
                RunOptions.DEFAULT.withInput(parts[0].replaceFirst(".*?(with input |$)", "")));
        assertThat(allSaidOf(opened)).as(parts[0]).isEqualTo(sourceAndReport[1]);
    }

    private static String allSaidOf(Subject.Submitted opened) {
        Report report = HanoiExercise.withHints().assess(opened);
        Run run = opened.run();
        Optional<String> badges = run.game()
                .flatMap(game -> game.jobOf(run.trace().call(ZERO))
                        .map(job -> job.roles().stream()
                                .map(role -> role.name() + " is "
                                        + game.puzzle().names().of(role.peg()))
                                .collect(joining(", ", "The job: " + job.disks() + " disks, ", ""))));
        return Stream.of(
                        Stream.of(
                                report.verdict()
                                        + report.suspect()
                                                .map(place -> ", line " + place.number())
                                                .orElse("") + ", step " + EndlessRecursion.stepOfFault(opened),
                                report.explanation().withFlags()),
                        report.hints().stream(),
                        report.fix().map(fix -> fix.inWords(List.of())).stream(),
                        report.assumed().stream(),
                        report.findings().stack().stream().skip(1).limit(1),
                        badges.stream())
                .flatMap(lines -> lines)
                .collect(joining("\n", "", "\n"));
    }
}
