package hanoi.trace;

import static hanoi.Fixtures.big;
import static hanoi.Fixtures.trace;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class StepTest {
    private static final Method F = new Method("f", new SourceFile("A.java", ""), List.of("s"), true);

    /** A chain of calls, whose frames wait at lines 3 and 4 by turns. */
    private static Step chain(int depth, Event event) {
        List<Frame> stack = IntStream.rangeClosed(0, depth)
                .mapToObj(i -> new Frame(
                        new Call(
                                big(i),
                                big(Math.max(0, i - 1)),
                                i,
                                F,
                                List.of(""),
                                big(i),
                                big(999),
                                big(depth - i),
                                ZERO,
                                depth,
                                "x",
                                true),
                        3 + i % 2,
                        5))
                .toList();
        return new Step(big(depth), event, stack, big(depth), ZERO, ZERO, "");
    }

    @Test
    void aStackIsFoldedOnlyPastTheDepthOfTheLargestPuzzle() {
        assertThat(new FoldedStack(chain(70, Event.ENTER)).shown()).hasSize(71);
        FoldedStack folded = new FoldedStack(chain(71, Event.ENTER));
        assertThat(folded.shown().stream().map(frame -> frame.call().depth()))
                .containsExactly(0, 1, 2, 3, 4, 5, 69, 70, 71);
        assertThat(folded.summary()).isEqualTo("… 63 frames repeat lines 3 and 4 of f");
    }

    @Test
    void eachFrameSaysWhatItIsDoing() {
        Step entering = chain(1, Event.ENTER);
        assertThat(entering.stack().stream().map(entering::stateOf)).containsExactly("resumes at line 5", "running");
        assertThat(chain(1, Event.RETURN).stateOf(entering.running())).isEqualTo("returning x");
        assertThat(entering.running().call().named()).isEqualTo("f(s=\"\")");
    }

    @Test
    void aCallHoldsItselfAndTheCallsInsideIt() {
        Call second = trace(3).call(TWO);
        assertThat(IntStream.rangeClosed(0, 15).filter(number -> second.holds(big(number))))
                .containsExactly(2, 3, 4, 5, 6, 7, 8);
    }
}
