package hanoi.growth;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.subject.Example;
import hanoi.subject.ProgramSubject;
import hanoi.subject.RunOptions;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CounterTest {
    @Test
    void theCountsAreThoseOfARecordedRun() throws IOException {
        ProgramSubject fibonacci = (ProgramSubject) Recordings.of(Example.FIBONACCI);
        List<Count> counts = new ArrayList<>();
        assertThat(new Counter(fibonacci.sources(), "fib(n)", RunOptions.DEFAULT)
                        .count(Sizes.parse("n", "7,20"), counts::add))
                .isEmpty();
        assertThat(counts)
                .extracting(count -> count.calls() + " " + count.depth() + " " + count.result())
                .containsExactly("41 7 13", "21891 20 6765");
    }

    @Test
    void eachRoundOfALoopOnOneLineCounts() throws IOException {
        ProgramSubject sums = (ProgramSubject)
                Recordings.of(
                        "//CALL 3\nint f(int n) {\nint s = 0;\nfor (int i = 0; i < n; i++) s += i;\nreturn n == 0 ? 0 : s + f(n - 1);\n}");
        List<Count> counts = new ArrayList<>();
        new Counter(sums.sources(), "f(n)", RunOptions.DEFAULT)
                .count(Sizes.parse("n", "10,30,100,300,1000"), counts::add);
        assertThat(GrowthPattern.of(counts)).isEqualTo(GrowthPattern.QUADRATIC);
    }

    @Test
    void theSizeOfADrawingIsWhatItsBaseCaseTests() {
        ProgramSubject branches = (ProgramSubject) Recordings.of("""
                void up(Graphics g, int y, int depth) {
                    if (depth == 0) return;
                    g.drawLine(9, y, 9, y - 9);
                    up(g, y - 10, depth - 1);
                }
                up(new DrawingPanel(99, 99).getGraphics(), 90, 3);
                """);
        assertThat(Proposal.callFor(branches)).contains("up(new DrawingPanel(500, 500).getGraphics(), 90, n)");
    }

    @Test
    void theEndsOfARangeFollowTheSizeAndTheKeyStays() {
        assertThat(Proposal.callFor((ProgramSubject) Recordings.of(Example.BINARY_SEARCH)))
                .contains("find(sorted(n), -1, 0, n - 1)");
    }

    @Test
    void theProposedSizesDoNotMakeCollatzLookLogarithmic() throws IOException {
        ProgramSubject collatz = (ProgramSubject)
                Recordings.of(
                        "//CALL 6\nint steps(int n) {\nif (n == 1) return 0;\nreturn 1 + steps(n % 2 == 0 ? n / 2 : 3 * n + 1);\n}");
        Counter counter = new Counter(collatz.sources(), "steps(n)", RunOptions.DEFAULT);
        List<Count> counts = new ArrayList<>();
        counter.count(Proposal.sizesFor(counter), counts::add);
        assertThat(counts).hasSizeGreaterThan(5);
        assertThat(GrowthPattern.of(counts)).isEqualTo(GrowthPattern.UNCLEAR);
    }
}
