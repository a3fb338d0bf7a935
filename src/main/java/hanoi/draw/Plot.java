package hanoi.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Plots counts against n. Painting and clicking share its layout. */
public final class Plot {
    private static final List<ColourRole> COLOURS = List.of(ColourRole.KEYWORD, ColourRole.ACCENT, ColourRole.MUTED);
    private static final double TEXT_SIZE = 12;
    private static final double LINE_HEIGHT = 18;
    private static final double MIN_ROOM_FOR_A_MARK = 9;
    private static final double REACH_OF_A_CLICK = 24;

    /** On a log scale, sizes that span this factor or more get one too, so that doubled sizes are evenly apart. */
    private static final int WIDE_RANGE = 100;

    /** One curve, with the smallest n first. */
    public record Series(String label, NavigableMap<Integer, Double> values) {}

    /** A point of the curve at this place in the list. */
    public record Hit(int curve, int n) {}

    private final List<Series> curves;
    private final boolean isLog;
    private final boolean hasLogSizes;
    private final DoubleFunction<String> axisLabel;
    private final Rectangle2D area;
    private final Rectangle2D plot;
    private final int lastN;
    private final List<Double> ticks;

    /** {@code axisLabel} writes a value of the y axis. */
    public Plot(
            List<Series> curves,
            boolean isLog,
            DoubleFunction<String> axisLabel,
            Rectangle2D area,
            TextMeasurer measurer) {
        this.curves = curves;
        this.isLog = isLog;
        this.axisLabel = axisLabel;
        this.area = area;
        IntSummaryStatistics sizes = curves.stream()
                .flatMap(curve -> curve.values.keySet().stream())
                .mapToInt(n -> n)
                .summaryStatistics();
        lastN = Math.max(2, sizes.getMax());
        hasLogSizes = isLog && sizes.getMin() > 0 && lastN / sizes.getMin() >= WIDE_RANGE;
        double greatest = curves.stream()
                .flatMap(curve -> curve.values.values().stream())
                .mapToDouble(value -> value)
                .max()
                .orElse(1);
        double most = Math.max(2, Math.min(6, area.getHeight() / 45));
        double top = isLog ? Math.log10(Math.max(10, greatest)) : Math.max(1, greatest);
        double step = isLog ? Math.ceil(top / most) : roundStep(top / most);
        ticks = IntStream.rangeClosed(0, (int) Math.ceil(top / step))
                .mapToObj(i -> isLog ? Math.pow(10, i * step) : i * step)
                .toList();
        double labelWidth = ticks.stream()
                .mapToDouble(tick -> measurer.widthOf(axisLabel.apply(tick), TextStyle.plain(TEXT_SIZE, Color.BLACK)))
                .max()
                .orElse(0);
        double left = area.getX() + labelWidth + 8;
        plot = new Rectangle2D.Double(
                left, area.getY() + LINE_HEIGHT + 4, area.getMaxX() - 16 - left, area.getHeight() - LINE_HEIGHT - 24);
    }

    private double xOf(int n) {
        return plot.getX()
                + plot.getWidth() * (hasLogSizes ? Math.log(2.0 * n) / Math.log(2.0 * lastN) : n / (double) lastN);
    }

    private double yOf(double value) {
        double top = ticks.get(ticks.size() - 1);
        return plot.getMaxY() - plot.getHeight() * (isLog ? Math.log(value) / Math.log(top) : value / top);
    }

    /** A log scale has no place for 0. */
    private NavigableMap<Integer, Point2D> pointsOf(Series curve) {
        NavigableMap<Integer, Point2D> points = new TreeMap<>();
        curve.values.forEach((n, value) -> {
            if (!isLog || value > 0) {
                points.put(n, new Point2D.Double(xOf(n), yOf(value)));
            }
        });
        return points;
    }

    /** The nearest point, if one is near. */
    public Optional<Hit> hitAt(Point2D place) {
        Map<Hit, Double> distances = new LinkedHashMap<>();
        for (int i = 0; i < curves.size(); i++) {
            for (Map.Entry<Integer, Point2D> point : pointsOf(curves.get(i)).entrySet()) {
                distances.put(new Hit(i, point.getKey()), point.getValue().distance(place));
            }
        }
        return distances.entrySet().stream()
                .filter(each -> each.getValue() <= REACH_OF_A_CLICK)
                .min(Map.Entry.comparingByValue())
                .map(Map.Entry::getKey);
    }

    public void paint(Surface surface, Palette palette, OptionalInt markedN) {
        TextStyle axis = TextStyle.plain(TEXT_SIZE, palette.of(ColourRole.MUTED));
        for (double tick : ticks) {
            boolean isAxis = tick <= ticks.get(0);
            double y = yOf(tick);
            surface.stroke(
                    Shapes.line(plot.getX(), y, plot.getMaxX(), y),
                    palette.of(isAxis ? ColourRole.OUTLINE : ColourRole.BORDER),
                    isAxis ? 1 : 0.5);
            surface.textRight(axisLabel.apply(tick), plot.getX() - 6, y, axis);
        }
        surface.textCentred("n", plot.getX(), plot.getMaxY() + 13, axis);
        double room = surface.widthOf(String.valueOf(lastN), axis) + 14;
        int every = (int) roundStep(Math.max(1, lastN * room / plot.getWidth()));
        for (long n = hasLogSizes ? 1 : every; n <= lastN; n = hasLogSizes ? 10 * n : n + every) {
            surface.textCentred(String.valueOf(n), xOf((int) n), plot.getMaxY() + 13, axis);
        }
        markedN.ifPresent(n -> surface.stroke(
                Shapes.line(xOf(n), plot.getY(), xOf(n), plot.getMaxY()),
                palette.of(ColourRole.RUNNING_MARK),
                1.2,
                true));
        for (int i = 0; i < curves.size(); i++) {
            paintCurve(surface, palette, i, List.copyOf(pointsOf(curves.get(i)).values()));
        }
        Legend legend = new Legend(IntStream.range(0, curves.size())
                        .mapToObj(i -> new Legend.Entry(
                                curves.get(i).label(),
                                24,
                                box -> paintCurve(
                                        surface,
                                        palette,
                                        i,
                                        List.of(
                                                new Point2D.Double(box.getX(), box.getCenterY()),
                                                new Point2D.Double(box.getMaxX() - 4, box.getCenterY())))))
                        .toList())
                .within(area.getWidth(), surface);
        legend.paint(
                surface,
                palette,
                Math.max(area.getX(), area.getCenterX() - legend.width(surface) / 2),
                area.getY() + LINE_HEIGHT / 2 - 2);
    }

    // Each curve has a stroke and a marker of its own, for those who cannot tell the colours apart.
    private static void paintCurve(Surface surface, Palette palette, int index, List<Point2D> points) {
        if (points.isEmpty()) {
            return;
        }
        Color colour = palette.of(COLOURS.get(index % COLOURS.size()));
        Path2D path = Shapes.line(points.stream()
                .flatMapToDouble(point -> DoubleStream.of(point.getX(), point.getY()))
                .toArray());
        surface.stroke(path, colour, index == 1 ? 3 : 2, index == 0);
        for (int i = 0; i < points.size(); i++) {
            double x = points.get(i).getX();
            double y = points.get(i).getY();
            double size = i == points.size() - 1 ? 9 : 6;
            if (i == points.size() - 1
                    || (points.size() > 2 && points.get(i + 1).getX() - x >= MIN_ROOM_FOR_A_MARK)) {
                Shape triangle =
                        Shapes.polygon(x - size * 0.6, y + size / 2, x + size * 0.6, y + size / 2, x, y - size * 0.6);
                surface.fill(
                        index == 2
                                ? triangle
                                : Shapes.rounded(Shapes.centred(x, y, size, size), index == 0 ? 0 : size / 2),
                        colour);
            }
        }
    }

    /** The smallest of 1, 2, 5, 10, 20 and so on that is at least {@code min}. */
    private static double roundStep(double min) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, min))));
        DoubleStream steps = DoubleStream.of(power, 2 * power, 5 * power);
        return steps.filter(step -> step >= min).findFirst().orElse(10 * power);
    }
}
