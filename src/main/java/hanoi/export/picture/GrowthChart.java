package hanoi.export.picture;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Plot;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.growth.Curve;
import hanoi.table.Growth;
import hanoi.text.Words;
import hanoi.values.ValueText;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** The chart of some counted curves. */
public final class GrowthChart {
    private static final double SENTENCE_HEIGHT = 24;

    private GrowthChart() {}

    public static List<Plot.Series> seriesOf(List<Curve> curves, Curve.Cost cost) {
        List<Plot.Series> all = new ArrayList<>();
        for (Curve curve : curves) {
            NavigableMap<Integer, Double> values = new TreeMap<>();
            curve.counts().forEach(count -> values.put(count.n(), cost.of(count).doubleValue()));
            all.add(new Plot.Series(
                    curves.size() == 1
                            ? Words.of(cost)
                            : ValueText.shortened(curve.subject(), 28) + ": " + Words.of(cost),
                    values));
        }
        return all;
    }

    /** A slide of the lines against n, with a sentence on each curve. */
    public static Picture slide(List<Curve> curves, boolean isLog, Palette palette, TextMeasurer measurer) {
        double width = Aspect.WIDE.width;
        TextStyle style = TextStyle.plain(18, palette.of(ColourRole.TEXT));
        List<String> lines = curves.stream()
                .flatMap(
                        curve -> measurer.wrapped(curve.subject() + ": " + curve.inWords(), width - 64, style).stream())
                .limit(10)
                .toList();
        double bottom = Aspect.HEIGHT - 20 - lines.size() * SENTENCE_HEIGHT;
        double scale = 1.6;
        Plot plot = new Plot(
                seriesOf(curves, Curve.Cost.LINES),
                isLog,
                Growth::roughly,
                new Rectangle2D.Double(20, 14, width / scale - 40, bottom / scale - 22),
                measurer);
        return new Picture(width, Aspect.HEIGHT, surface -> {
            surface.fill(new Rectangle2D.Double(0, 0, width, Aspect.HEIGHT), palette.of(ColourRole.SURFACE));
            plot.paint(surface.at(0, 0, scale), palette, OptionalInt.empty());
            IntStream.range(0, lines.size())
                    .forEach(i -> surface.textLeft(lines.get(i), 32, bottom + (i + 0.5) * SENTENCE_HEIGHT, style));
        });
    }
}
