package hanoi.draw.level;

import static java.math.BigInteger.ONE;
import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Recordings;
import hanoi.draw.Sketch;
import hanoi.draw.Theme;
import hanoi.explain.Explanation;
import hanoi.explain.Level;
import hanoi.puzzle.Run;
import hanoi.subject.Example;
import java.awt.Dimension;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LevelLayoutTest {
    private static Sketch sketchOf(Example example, boolean hidesFuture) {
        Run run = Recordings.of(example).run();
        Sketch sketch = new Sketch();
        Level level = Level.of(run, run.trace().call(ONE));
        LevelLayout.fit(
                        new LevelLayout.Scene(run, new Explanation(run, Explanation.QUICK), level, ONE, hidesFuture),
                        new Dimension(700, 600),
                        1,
                        1,
                        sketch)
                .layout()
                .paint(sketch, Theme.LIGHT.palette());
        return sketch;
    }

    private static String wordsOf(Sketch sketch) {
        return sketch.words.stream().map(Sketch.Words::text).collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @EnumSource(names = {"FIBONACCI", "MERGE_SORT", "QUEENS", "PERMUTATIONS"})
    void allItsWordsStayInsideItsWidth(Example example) {
        assertThat(sketchOf(example, false).words)
                .isNotEmpty()
                .allSatisfy(words ->
                        assertThat(words.box().getMaxX()).as(words.text()).isLessThanOrEqualTo(700));
    }

    @Test
    void whilePredictAsksNoResultIsGivenAway() {
        assertThat(wordsOf(sketchOf(Example.FACTORIAL, false))).contains("24", "120");
        assertThat(wordsOf(sketchOf(Example.FACTORIAL, true))).doesNotContain("24", "120");
    }
}
