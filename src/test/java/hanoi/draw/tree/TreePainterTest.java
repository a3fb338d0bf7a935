package hanoi.draw.tree;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.draw.Shapes;
import hanoi.draw.Sketch;
import hanoi.draw.Theme;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import hanoi.trace.Position;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.Test;

class TreePainterTest {
    @Test
    void aHelperIsNamedAtItsCallerOnlyWhileItRuns() {
        assertThat(wordsAt(1)).noneMatch(text -> text.startsWith("in "));
        assertThat(wordsAt(10))
                .containsSequence("#2", "sort([38, 27, 43, 3, 9], 0, 2)", "in merge")
                .containsOnlyOnce("in merge");
    }

    @Test
    void aTreeThatHasScrolledSaysSoAndKeepsTheHelpersNameInView() {
        Run run = Recordings.of(Example.MERGE_SORT).run();
        Snapshot now = Snapshot.at(run, new Position(BigInteger.TEN, 10));
        int scrolled = 0;
        for (int height = 60; height < 160; height++) {
            Sketch sketch = new Sketch();
            TreeLayout.View view = new TreeLayout.View(900, height, new Point2D.Double());
            TreeLayout layout = TreeLayout.of(run, now.step(), TreeOptions.DEFAULT, view, sketch);
            if (layout.nodes().stream()
                    .noneMatch(node -> node.isRoot() && node.box().getY() >= 0)) {
                scrolled++;
                assertThat(layout.overflows()).as("at height %d", height).isTrue();
            }
            new TreePainter(sketch, Theme.LIGHT.palette(), run).paint(layout, now.runningHelper());
            assertThat(sketch.words)
                    .filteredOn(words -> words.text().equals("in merge"))
                    .singleElement()
                    .matches(words -> words.box().getCenterY() >= 6.5);
            Rectangle2D helper = Shapes.grow(sketch.boxOf("in merge"), 2);
            assertThat(sketch.words)
                    .as("at height %d", height)
                    .filteredOn(words -> words.box().intersects(helper))
                    .hasSize(1);
        }
        assertThat(scrolled).isPositive();
    }

    private static List<String> wordsAt(int line) {
        Run run = Recordings.of(Example.MERGE_SORT).run();
        Snapshot now = Snapshot.at(run, new Position(BigInteger.TEN, line));
        Sketch sketch = new Sketch();
        TreeLayout.View view = new TreeLayout.View(900, 300, new Point2D.Double());
        new TreePainter(sketch, Theme.LIGHT.palette(), run)
                .paint(TreeLayout.of(run, now.step(), TreeOptions.DEFAULT, view, sketch), now.runningHelper());
        return sketch.words.stream().map(Sketch.Words::text).toList();
    }
}
