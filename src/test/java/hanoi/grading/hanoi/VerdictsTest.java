package hanoi.grading.hanoi;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.ProgramTest;
import hanoi.Programs;
import hanoi.grading.Report;
import hanoi.moves.PuzzleConstraints;
import hanoi.submission.Submission;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each folder is one submission, of a kind that text alone would misjudge. */
class VerdictsTest extends ProgramTest {
    private static final Path FOLDER = Path.of("src/test/resources/verdicts");

    static Stream<String> samples() throws IOException {
        return Files.readAllLines(FOLDER.resolve("expected.tsv")).stream().skip(1);
    }

    @ParameterizedTest
    @MethodSource("samples")
    void eachGetsItsVerdict(String row) {
        String[] expected = row.split("\t", -1);
        Optional<String> target =
                expected[1].equals("-") ? Optional.empty() : Optional.of(expected[1].replace("--to ", ""));
        Report report = Programs.checkWithHints(
                Submission.of(FOLDER.resolve(expected[0])),
                Programs.given(new PuzzleConstraints(OptionalInt.empty(), Optional.empty(), target)));
        String all = expected[0] + ": " + report.message() + report.assumed() + report.concerns();
        assertThat(report.verdict()).as(all).isIn((Object[]) expected[2].split("\\|", -1));
        assertThat(expected[3]).as(all).isIn("-", "" + report.moveCount());
        assertThat(expected[4]).as(all).isIn("?", textOf(report.firstBadMove()));
        assertThat(expected[5]).as(all).isIn("-", textOf(report.suspectLine()));
        assertThat(expected[6]).as(all).isIn("-", report.concerns().isEmpty() ? "no" : "yes");
    }

    private static String textOf(OptionalInt number) {
        return number.isPresent() ? "" + number.getAsInt() : "-";
    }
}
