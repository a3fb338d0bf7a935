package hanoi.puzzle;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.run;
import static hanoi.Fixtures.trace;
import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import hanoi.trace.Printed;
import hanoi.trace.Trace;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SolverOutputTest {
    private static List<Printed> linesOf(Trace trace) {
        return IntStream.rangeClosed(1, trace.stepAt(trace.steps()).lines().intValue())
                .mapToObj(line -> trace.line(big(line)))
                .toList();
    }

    @Test
    void theOutputIsThePromptTheMovesAndTheTotals() {
        List<Printed> lines = linesOf(trace(1));
        assertThat(lines)
                .extracting(Printed::text)
                .containsExactly(
                        "Enter the number of disks (1 to 10): 1",
                        "Move disk 1 from A to C",
                        "Total number of moves = 1",
                        "2^n - 1 = 1");
        assertThat(lines).extracting(Printed::isMove).containsExactly(false, true, false, false);
        assertThat(linesOf(trace(10)).get(1025).note())
                .isEqualTo("formula() doubles: 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, so 1023");
    }

    @Test
    void aPuzzleThatMainCouldNotAskForHasNoPromptAndSaysSo() {
        List<Printed> lines = linesOf(trace(11));
        assertThat(lines.get(0).isMove()).isTrue();
        assertThat(lines.get(2048).note()).isEqualTo("formula() doubles: 1, 2, 4, 8, 16, …, 2048, so 2047");
        assertThat(trace(11).program().remark()).endsWith("hanoi(11, A, C, B).");
        assertThat(Run.solving(new Puzzle(3, PegNames.ABC, Peg.LEFT, Peg.MIDDLE))
                        .trace()
                        .program()
                        .remark())
                .endsWith("hanoi(3, A, B, C).");
        assertThat(trace(10).program().remark()).isEmpty();
    }

    @Test
    void numbersOutsideTheRunAreRefusedInItsOwnWords() {
        Trace trace = trace(2);
        Game game = run(2).game().orElseThrow();
        assertThatThrownBy(() -> trace.forEachStep(big(-1), ONE, step -> {})).hasMessageContaining("no step -1");
        assertThatThrownBy(() -> trace.forEachStep(ONE, big(18), step -> {})).hasMessageContaining("no step 18");
        assertThatThrownBy(() -> trace.line(big(7))).hasMessageContaining("no line 7");
        assertThatThrownBy(() -> game.move(big(4))).hasMessageContaining("no move 4");
        assertThatThrownBy(() -> game.boardAfter(big(4))).hasMessageContaining("no move 4");
    }

    @Test
    void limitsHoldAtTheirVeryEdge() {
        assertThat(new PegNames("x".repeat(60), "b", "c").left()).hasSize(60);
        assertThat(new Disk(2).fitsOn(new Disk(2))).isFalse();
        StringBuilder picture = new StringBuilder();
        TextPicture.displayDisks(64, new int[64], picture::append);
        assertThat(picture).hasLineCount(66);
        Game game = run(2).game().orElseThrow();
        assertThat(Stream.of(2, 3).map(size -> game.diskOf(new Move(new Disk(size), Peg.LEFT, Peg.RIGHT))))
                .containsExactly("disk 2", "a disk");
    }
}
