package hanoi.draw.stack;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.Sketch;
import hanoi.draw.Theme;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.trace.Position;
import java.math.BigInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class StackOutlineTest {
    private static final double WIDTH = 340;

    private static StackOutline squeezedInto(double height) {
        Snapshot now = Snapshot.at(Run.solving(Puzzle.of(3)), Position.of(BigInteger.valueOf(3)));
        StackOutline stack = new StackOutline(now.run(), now.step(), now.moment(), false);
        stack.squeezeInto(WIDTH, height, new Sketch());
        return stack;
    }

    private static String textOf(StackOutline stack) {
        Sketch sketch = new Sketch();
        stack.paint(sketch, Theme.LIGHT.palette(), WIDTH);
        return sketch.words.stream().map(Sketch.Words::text).collect(Collectors.joining());
    }

    @Test
    void onlyAsManyFramesBecomeSlimAsMustAndTheyKeepTheirParameterNames() {
        assertThat(textOf(squeezedInto(500))).contains("d = 3", "d = 2", "d = 1");
        StackOutline tight = squeezedInto(130);
        assertThat(tight.height(WIDTH, new Sketch())).isLessThanOrEqualTo(130);
        assertThat(textOf(tight))
                .contains("#1hanoi(d=3, from=A, to=C, via=B)", "d = 2", "d = 1")
                .doesNotContain("d = 3");
    }

    @Test
    void theRunningFrameStaysWholeHoweverLowThePaneIs() {
        assertThat(textOf(squeezedInto(10))).contains("d=2", "d = 1");
    }
}
