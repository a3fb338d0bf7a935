package hanoi.draw.stack;

import hanoi.draw.Palette;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Paints a whole stack for export, with the same rows as the window's JTree. */
public record StackPainter(Surface surface, Palette palette) {
    public static final double ROW_HEIGHT = 22;

    private static final double MARGIN = 8;
    private static final double INDENT = 12;

    public static double widthOf(List<StackOutline.Line> lines, TextMeasurer measurer) {
        ToDoubleFunction<StackOutline.Line> width =
                line -> line.level() * INDENT + line.row().fullWidth(measurer);
        return 2 * MARGIN + lines.stream().mapToDouble(width).max().orElse(0);
    }

    public void paint(List<StackOutline.Line> lines, double width) {
        for (int i = 0; i < lines.size(); i++) {
            StackRow row = lines.get(i).row();
            if (row.isCurrent()) {
                surface.fill(
                        new Rectangle2D.Double(0, i * ROW_HEIGHT, width, ROW_HEIGHT), palette.of(row.background()));
            }
            double x = MARGIN + lines.get(i).level() * INDENT;
            row.paint(surface.at(x, i * ROW_HEIGHT, 1), palette, width - x, ROW_HEIGHT, true);
        }
    }
}
