package hanoi.draw.stack;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.draw.Sketch;
import hanoi.draw.Theme;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.trace.Position;
import java.math.BigInteger;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class StackOutlineTest {
    private static final double WIDTH = 380;

    private static StackOutline squeezedInto(double height) {
        Snapshot now = Snapshot.at(Run.solving(Puzzle.of(3)), Position.of(BigInteger.valueOf(3)));
        StackOutline stack = new StackOutline(now.run(), now.step(), now.moment(), false, false);
        stack.squeezeInto(WIDTH, height, new Sketch());
        return stack;
    }

    private static String textOf(StackOutline stack) {
        return textOf(stack, WIDTH);
    }

    private static String textOf(StackOutline stack, double width) {
        Sketch sketch = new Sketch();
        stack.paint(sketch, Theme.LIGHT.palette(), width);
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

    @Test
    void aNarrowSlimFrameKeepsItsNamesAndItsLineAndIsNeverCutForThem() {
        assertThat(textOf(squeezedInto(10), 220)).contains("24#1d=3, from=A, to=C, via=B");
        assertThat(textOf(squeezedInto(10), 180)).contains("24#1hanoi(3, A, C, B)");
    }

    @Test
    void theRunningFrameGivesUpItsArraysOnlyWhenSlimCallersAreNotEnough() {
        Snapshot now = Snapshot.at(Recordings.of(Example.MERGE_SORT).run(), new Position(BigInteger.TEN, 10));
        StackOutline stack = new StackOutline(now.run(), now.step(), now.moment(), false, false);
        stack.squeezeInto(WIDTH, 140, new Sketch());
        assertThat(textOf(stack)).contains("sort(a, lo=0, hi=4)", "old = [27, 38, 43, 3, 9]");
        stack.squeezeInto(WIDTH, 80, new Sketch());
        assertThat(textOf(stack)).contains("old = […]", "k = 1");
    }

    @Test
    void aCallThatIsCutNeverRunsIntoWhatItOwes() {
        Snapshot now = Snapshot.at(Recordings.of(Example.SUM_OF_DIGITS).run(), Position.of(BigInteger.valueOf(4)));
        StackOutline stack = new StackOutline(now.run(), now.step(), now.moment(), false, false);

        for (int width = 150; width <= WIDTH; width++) {
            Sketch sketch = new Sketch();
            stack.paint(sketch, Theme.LIGHT.palette(), width);
            for (Sketch.Words dots : sketch.words.stream()
                    .filter(each -> each.text().endsWith("…"))
                    .toList()) {
                assertThat(sketch.words)
                        .as("at a width of %d", width)
                        .filteredOn(other ->
                                other.box().createIntersection(dots.box()).getWidth() > 0.1
                                        && other.box().intersects(dots.box()))
                        .containsExactly(dots);
            }
        }
    }
}
