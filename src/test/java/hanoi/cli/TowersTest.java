package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Programs;
import hanoi.grading.Report;
import hanoi.subject.RunOptions;
import hanoi.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Programs that are easy to misjudge. Doubt must give no verdict, and never a false one. */
class TowersTest {
    private static final Path SAMPLES = Path.of("src/test/resources/towers");

    static Stream<String> samples() throws IOException {
        return Files.readAllLines(SAMPLES.resolve("expected.tsv")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void getsAnAcceptableVerdict(String row) {
        String[] cells = row.split("\t", -1);
        Report report = Programs.check(Submission.of(SAMPLES.resolve(cells[0])), RunOptions.DEFAULT);
        assertThat(report.verdict()).isIn((Object[]) cells[2].split("\\|"));
        assertThat(report.assumptions()).noneMatch(each -> each.sentence().contains("turns down"));
        if (!cells[6].equals("-")) {
            assertThat(!report.concerns().isEmpty()).isEqualTo(cells[6].equals("yes"));
        }
    }
}
