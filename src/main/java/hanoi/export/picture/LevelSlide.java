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
import java.awt.geom.Rectangle2D;
import java.util.stream.DoubleStream;

/** One level of a run on a slide, as large as it fits. */
record LevelSlide(Run run, Explanation whole, Palette palette, TextMeasurer measurer) {
    private static final double TITLE_HEIGHT = 84;
    private static final double MARGIN = 24;
    private static final double MAX_SCALE = 1.9;

    Picture at(Snapshot now, Aspect aspect) {
        Level level = Level.of(run, Level.callAt(run.trace(), now.step()));
        LevelLayout.Scene scene =
                new LevelLayout.Scene(run, whole, level, now.step().number(), false);
        double width = aspect == Aspect.FIT ? Aspect.WIDE.width : aspect.width;
        double room = Aspect.HEIGHT - TITLE_HEIGHT - MARGIN;
        double scale = DoubleStream.iterate(MAX_SCALE, each -> each * 0.95)
                .filter(each -> new LevelLayout(scene, (width - 2 * MARGIN) / each, measurer).height() * each <= room)
                .findFirst()
                .orElseThrow();
        LevelLayout layout = new LevelLayout(scene, (width - 2 * MARGIN) / scale, measurer);
        return new Picture(width, Aspect.HEIGHT, surface -> {
            surface.fill(new Rectangle2D.Double(0, 0, width, Aspect.HEIGHT), palette.of(ColourRole.SURFACE));
            TextStyle title = TextStyle.bold(32, palette.of(ColourRole.TEXT));
            surface.textLeft(
                    surface.ellipsize("One level of " + level.call().written(), width - 4 * MARGIN, title),
                    MARGIN + 12 * scale,
                    TITLE_HEIGHT / 2,
                    title);
            layout.paint(surface.at(MARGIN, TITLE_HEIGHT, scale), palette);
        });
    }
}
