package hanoi.export.picture;

import static org.assertj.core.api.Assertions.assertThat;

import hanoi.Fixtures;
import hanoi.draw.Theme;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.trace.Position;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ViewLayoutTest {
    @ParameterizedTest
    @EnumSource(Aspect.class)
    void theViewsLieOnThePageAndNoneCoversAnother(Aspect aspect) {
        Run run = Fixtures.run(3);
        List<Snapshot> steps = List.of(Snapshot.at(run, Position.of(BigInteger.TEN)));
        RunPainter painter = new RunPainter(run, Theme.LIGHT.palette(), new ExportFonts());
        SourcePicture source = new SourcePicture(steps);

        ViewLayout layout = aspect == Aspect.FIT
                ? new FittedPage(painter, source, View.ALL, steps).layOut(false)
                : new SlidePage(painter, source).layOut(View.ALL, steps, aspect);

        assertThat(layout.places()).containsOnlyKeys(View.PEGS, View.STACK, View.TREE, View.SOURCE);
        List<Rectangle2D> areas =
                layout.places().values().stream().map(ViewLayout.Place::area).toList();
        for (Rectangle2D area : areas) {
            assertThat(layout.page().contains(area)).isTrue();
            assertThat(areas).filteredOn(area::intersects).containsExactly(area);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1.5, 1.5", "-0.25, -0.25", "2.004, 2", "0.05, 0.05"})
    void aNumberInAPathHasNoNeedlessDigit(double number, String text) {
        assertThat(PathSegments.number(number)).isEqualTo(text);
    }
}
