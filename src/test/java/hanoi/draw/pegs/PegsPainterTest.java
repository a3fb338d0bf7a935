package hanoi.draw.pegs;

import static hanoi.Fixtures.anyPuzzle;
import static hanoi.Fixtures.anyStep;
import static hanoi.Fixtures.big;
import static hanoi.Fixtures.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import hanoi.draw.Palette;
import hanoi.draw.Sketch;
import hanoi.draw.Theme;
import hanoi.puzzle.Peg;
import hanoi.puzzle.PegNames;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class PegsPainterTest {
    private static final Palette PALETTE = Theme.LIGHT.palette();

    private static PegScene scene(Run run, BigInteger step) {
        return PegScene.at(run.game().orElseThrow(), run.trace().stepAt(step));
    }

    private static Sketch paint(int disks, int fromStep, int toStep, double time) {
        Sketch sketch = new Sketch();
        new PegsPainter(sketch, PALETTE, 600, 300, scene(run(disks), big(toStep)))
                .paint(scene(run(disks), big(fromStep)), time);
        return sketch;
    }

    @Property(seed = "5")
    void allStaysInsideThePanelAndNoTextCoversAnother(
            @ForAll @IntRange(min = 1, max = 64) int disks,
            @ForAll @IntRange(min = 240, max = 2500) int width,
            @ForAll @IntRange(min = 160, max = 1400) int height,
            @ForAll Random random) {
        Run run = Run.solving(anyPuzzle(disks, random));
        PegScene scene = scene(run, anyStep(run.trace(), random));
        Sketch sketch = new Sketch();
        new PegsPainter(sketch, PALETTE, width, height, scene).paint(scene, 1);
        Rectangle2D panel = new Rectangle2D.Double(0, 0, width, height);
        assertThat(sketch.patches).allMatch(patch -> panel.contains(patch.box()));
        assertThat(sketch.words)
                .allMatch(words -> panel.contains(words.box()) && words.pen().size() >= 10);
        for (Sketch.Words words : sketch.words) {
            assertThat(sketch.words)
                    .filteredOn(other -> other.box().intersects(words.box()))
                    .containsExactly(words);
        }
        for (Peg peg : Peg.values()) {
            scene.board()
                    .tower(peg)
                    .top()
                    .ifPresent(top -> assertThat(sketch.words)
                            .extracting(Sketch.Words::text)
                            .contains(String.valueOf(top.size())));
        }
    }

    @Test
    void inALowPanelAShortNameFollowsItsBadgeAndALongOneStaysWhole() {
        Sketch letters = new Sketch();
        PegScene lettered = scene(run(3), big(1));
        new PegsPainter(letters, PALETTE, 260, 110, lettered).paint(lettered, 1);
        assertThat(letters.boxOf("A").getX())
                .isGreaterThan(letters.boxOf("from").getMaxX());

        Sketch words = new Sketch();
        PegScene named =
                scene(Run.solving(new Puzzle(3, new PegNames("Left", "Middle", "Right"), Peg.LEFT, Peg.RIGHT)), big(1));
        new PegsPainter(words, PALETTE, 260, 110, named).paint(named, 1);
        assertThat(words.boxOf("Middle").getMaxY())
                .isLessThan(words.boxOf("via").getY());
    }

    @Test
    void aDiskLiftsCrossesAndDrops() {
        List<Rectangle2D> path = Stream.of(0.0, 0.25, 0.5, 0.75, 1.0)
                .map(time -> paint(2, 4, 5, time).boxOf("1"))
                .toList();
        assertThat(path.get(0)).isEqualTo(paint(2, 4, 4, 1).boxOf("1"));
        assertThat(path.get(1).getX()).isEqualTo(path.get(0).getX());
        assertThat(path.get(1).getY()).isLessThan(path.get(0).getY());
        assertThat(path.get(2).getX())
                .isStrictlyBetween(path.get(0).getX(), path.get(4).getX());
        assertThat(path.get(3).getX()).isEqualTo(path.get(4).getX());
        assertThat(path.get(3).getY()).isLessThan(path.get(4).getY());
    }

    @Test
    void aCallThatIsSteppedOverCarriesItsTowerAsOneBlock() {
        Sketch half = paint(4, 1, 38, 0.5);
        assertThat(half.boxOf("1").getCenterX())
                .isCloseTo(half.boxOf("3").getCenterX(), within(0.01))
                .isStrictlyBetween(half.boxOf("A").getCenterX(), half.boxOf("B").getCenterX());
        assertThat(half.boxOf("4").getCenterX()).isCloseTo(half.boxOf("A").getCenterX(), within(0.01));
    }

    @Test
    void badgesSlideToTheNewCallsPegs() {
        Sketch after = paint(3, 1, 2, 1);
        assertThat(after.boxOf("to").getCenterX()).isCloseTo(after.boxOf("B").getCenterX(), within(0.01));
        assertThat(paint(3, 1, 2, 0.5).boxOf("to").getCenterX())
                .isStrictlyBetween(
                        after.boxOf("B").getCenterX(), after.boxOf("C").getCenterX());
    }

    @Test
    void onlyTheRunningCallsDisksAreVivid() {
        assertThat(paint(3, 2, 2, 1).patches)
                .extracting(Sketch.Patch::colour)
                .contains(PALETTE.disk(1, 3), PALETTE.disk(2, 3), PALETTE.mutedDisk())
                .doesNotContain(PALETTE.disk(3, 3));
    }
}
