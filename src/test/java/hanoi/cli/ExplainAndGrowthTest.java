package hanoi.cli;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExplainAndGrowthTest {
    private String out(String... args) {
        Outcome outcome = new Terminal().feed(new byte[0], args);
        assertThat(outcome.code()).as(outcome.err()).isZero();
        return outcome.out();
    }

    @Test
    void explainGivesItsAnswersAsJson() {
        assertThat(out("explain", "example:factorial", "--format", "json").replaceAll("\\s", ""))
                .contains(
                        "\"line\":5,\"test\":\"n==0\"",
                        "\"smaller\":\"n\"",
                        "\"call\":\"factorial(4)\",\"returns\":\"24\"",
                        "5*24=120");
    }

    @Test
    void growthNamesThePatternOfEachSubject() {
        assertThat(out(
                        "growth",
                        "example:fibonacci",
                        "example:fibonacci-memoised",
                        "--call",
                        "fib(n)",
                        "--n",
                        "1..20",
                        "--format",
                        "json"))
                .containsSubsequence("\"exponential\"", "\"linear\"");
    }

    @Test
    void twoRunsArePicturedWithTheirCounts(@TempDir Path folder) throws IOException {
        Path picture = folder.resolve("both.svg");
        out(
                "export",
                "example:fibonacci",
                "--call",
                "fib(7)",
                "--beside",
                "example:fibonacci-memoised",
                "-o",
                picture.toString());
        assertThat(Files.readString(picture)).contains("41 calls", "13 calls");
    }
}
