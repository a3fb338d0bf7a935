package hanoi.export.picture;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.draw.level.LevelLayout;
import hanoi.explain.Explanation;
import hanoi.explain.Level;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;

/** One level of a run on a slide, as large as it fits. */
record LevelSlide(Run run, Explanation whole, Palette palette, TextMeasurer measurer) {
    private static final double TITLE_HEIGHT = 84;
    private static final double MARGIN = 24;
    private static final double MAX_SCALE = 2.2;
    private static final double MIN_SCALE = 0.1;

    Picture at(Snapshot now, Aspect aspect) {
        Level level = Level.of(run, Level.callAt(run.trace(), now.step()));
        LevelLayout.Scene scene =
                new LevelLayout.Scene(run, whole, level, now.step().number(), false);
        double width = aspect == Aspect.FIT ? Aspect.WIDE.width : aspect.width;
        double room = Aspect.HEIGHT - TITLE_HEIGHT - MARGIN;
        LevelLayout.Fitted fitted = LevelLayout.fit(
                scene, new Dimension((int) (width - 2 * MARGIN), (int) room), MIN_SCALE, MAX_SCALE, measurer);
        double scale = fitted.scale();
        return new Picture(width, Aspect.HEIGHT, surface -> {
            surface.fill(new Rectangle2D.Double(0, 0, width, Aspect.HEIGHT), palette.of(ColourRole.SURFACE));
            TextStyle title = TextStyle.bold(32, palette.of(ColourRole.TEXT));
            surface.textLeft(
                    surface.ellipsize("One level of " + level.call().written(), width - 4 * MARGIN, title),
                    MARGIN + 12 * scale,
                    TITLE_HEIGHT / 2,
                    title);
            fitted.layout().paint(surface.at(MARGIN, TITLE_HEIGHT, scale), palette);
        });
    }
}
