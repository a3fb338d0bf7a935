package hanoi.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Plots counts against n = 1, 2, 3 and so on. The scale is linear, because that shows how fast they grow. */
public record PlotPainter(Surface surface, Palette palette, Rectangle2D area) {
    private static final List<ColourRole> COLOURS = List.of(ColourRole.KEYWORD, ColourRole.ACCENT, ColourRole.MUTED);
    private static final double TEXT_SIZE = 13;
    private static final double LINE_HEIGHT = 18;

    /** One curve. Its first value is for n = 1. */
    public record Series(String label, List<Double> values) {}

    /** Paints the curves and marks one n. {@code axisLabel} formats a value on the y axis. */
    public void paint(List<Series> curves, int markedN, DoubleFunction<String> axisLabel) {
        int lastN = curves.get(0).values().size();
        double greatest = curves.stream()
                .mapToDouble(curve -> curve.values().get(lastN - 1))
                .max()
                .orElse(1);
        double tick = roundStep(greatest / Math.max(2, Math.min(6, area.getHeight() / 45)));
        int ticks = (int) Math.ceil(greatest / tick);
        TextStyle axis = TextStyle.plain(TEXT_SIZE - 1, palette.of(ColourRole.MUTED));
        double labelWidth = IntStream.rangeClosed(0, ticks)
                .mapToDouble(i -> surface.widthOf(axisLabel.apply(i * tick), axis))
                .max()
                .orElse(0);
        double left = area.getX() + labelWidth + 8;
        double width = area.getMaxX() - 10 - left;
        Rectangle2D plot =
                new Rectangle2D.Double(left, area.getY() + LINE_HEIGHT + 4, width, area.getHeight() - LINE_HEIGHT - 24);
        IntToDoubleFunction xOf = n -> plot.getX() + plot.getWidth() * n / lastN;
        DoubleUnaryOperator yOf = value -> plot.getMaxY() - plot.getHeight() * value / (ticks * tick);
        for (int i = 0; i <= ticks; i++) {
            double y = yOf.applyAsDouble(i * tick);
            surface.stroke(
                    Shapes.line(plot.getX(), y, plot.getMaxX(), y),
                    palette.of(i == 0 ? ColourRole.OUTLINE : ColourRole.BORDER),
                    i == 0 ? 1 : 0.5);
            surface.textRight(axisLabel.apply(i * tick), plot.getX() - 6, y, axis);
        }
        int every = (int) roundStep(Math.max(1, lastN * 28 / plot.getWidth()));
        surface.textCentred("n", plot.getX(), plot.getMaxY() + 13, axis);
        for (int n = every; n <= lastN; n += every) {
            surface.textCentred(String.valueOf(n), xOf.applyAsDouble(n), plot.getMaxY() + 13, axis);
        }
        double markedX = xOf.applyAsDouble(markedN);
        Shape marker = Shapes.line(markedX, plot.getY(), markedX, plot.getMaxY());
        surface.stroke(marker, palette.of(ColourRole.RUNNING_MARK), 1.2, true);
        for (int i = 0; i < curves.size(); i++) {
            List<Double> values = curves.get(i).values();
            Path2D path = Shapes.line(xOf.applyAsDouble(1), yOf.applyAsDouble(values.get(0)));
            IntStream.rangeClosed(2, lastN)
                    .forEach(n -> path.lineTo(xOf.applyAsDouble(n), yOf.applyAsDouble(values.get(n - 1))));
            // The curves are furthest apart at their ends.
            paintCurve(path, i, plot.getMaxX(), yOf.applyAsDouble(values.get(lastN - 1)));
        }
        paintLegend(curves);
    }

    private void paintLegend(List<Series> curves) {
        Legend legend = new Legend(IntStream.range(0, curves.size())
                .mapToObj(i -> new Legend.Entry(
                        curves.get(i).label(),
                        24,
                        box -> paintCurve(
                                Shapes.line(box.getX(), box.getCenterY(), box.getMaxX(), box.getCenterY()),
                                i,
                                box.getCenterX(),
                                box.getCenterY())))
                .toList());
        legend.paint(
                surface,
                palette,
                Math.max(area.getX(), area.getCenterX() - legend.width(surface) / 2),
                area.getY() + LINE_HEIGHT / 2 - 2);
    }

    // Each curve has a stroke and a marker of its own, for those who cannot tell the colours apart.
    private void paintCurve(Shape path, int index, double x, double y) {
        Color colour = palette.of(COLOURS.get(index % COLOURS.size()));
        surface.stroke(path, colour, index == 1 ? 3 : 2, index == 0);
        Shape triangle = Shapes.polygon(x - 5, y + 4, x + 5, y + 4, x, y - 5);
        surface.fill(index == 2 ? triangle : Shapes.rounded(Shapes.centred(x, y, 9, 9), index * 4.5), colour);
    }

    /** The smallest of 1, 2, 5, 10, 20 and so on that is at least {@code min}. */
    private static double roundStep(double min) {
        double power = Math.pow(10, Math.floor(Math.log10(Math.max(1, min))));
        DoubleStream steps = DoubleStream.of(power, 2 * power, 5 * power);
        return steps.filter(step -> step >= min).findFirst().orElse(10 * power);
    }
}
