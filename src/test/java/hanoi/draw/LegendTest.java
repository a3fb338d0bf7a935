package hanoi.draw;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.draw.tree.TreePainter;
import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import java.util.List;
import org.junit.jupiter.api.Test;

class LegendTest {
    @Test
    void aNarrowLegendShortensItsTextsAndThenDropsWholeEntriesFromItsEnd() {
        assertThat(paintedIn(1000))
                .containsExactly(
                        "now", "waiting", "done", "to come", "1", "a move of disk 1", "d=0: a call with no disks");
        assertThat(paintedIn(270)).containsExactly("now", "waiting", "done", "to come", "1", "disk 1");
        assertThat(paintedIn(120)).containsExactly("now", "waiting");
        assertThat(paintedIn(20)).isEmpty();
    }

    @Test
    void theEntriesThatAreLeftKeepTheirShortTexts() {
        Legend.Entry entry = new Legend.Entry("a text that is far too long", "short", 0, box -> {});
        assertThat(new Legend(List.of(entry, entry, entry))
                        .within(110, new Sketch())
                        .entries())
                .extracting(Legend.Entry::text)
                .containsExactly("short", "short");
    }

    private static List<String> paintedIn(double width) {
        Sketch sketch = new Sketch();
        Palette palette = Theme.LIGHT.palette();
        new TreePainter(sketch, palette, Run.solving(Puzzle.of(3)))
                .legend()
                .within(width, sketch)
                .paint(sketch, palette, 0, 10);
        assertThat(sketch.words).allMatch(words -> words.box().getMaxX() <= width);
        return sketch.words.stream().map(Sketch.Words::text).toList();
    }
}
