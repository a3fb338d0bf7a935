package hanoi.export.paper;

import hanoi.draw.Shapes;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.questions.Question;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** A table's header and rows. What is too wide for its column wraps, and nothing is left out. */
final class GridStrips {
    private static final double PADDING = 4;
    /** How much wider than print a hand writes. */
    private static final double HANDWRITING = 1.5;

    private static final double ROOM_TO_WRITE = 22;
    private static final double PRINTED_ROW = 16;

    private final Question.Grid grid;
    private final boolean isKey;
    private final boolean hasBlanks;
    private final TextMeasurer measurer;
    private final double size;
    private final double[] widths;

    GridStrips(Question.Grid grid, boolean isKey, double width, TextMeasurer measurer) {
        this.grid = grid;
        this.isKey = isKey;
        this.measurer = measurer;
        hasBlanks = grid.rows().stream().flatMap(List::stream).anyMatch(Question.Cell::asked);
        size = IntStream.of(10, 9, 8)
                .filter(points -> DoubleStream.of(columnWidths(points, 1)).sum() <= width)
                .findFirst()
                .orElse(8);
        widths = distribute(columnWidths(size, 1), columnWidths(size, HANDWRITING), width);
    }

    List<Strip> header() {
        return List.of(strip(
                grid.columns().stream()
                        .map(column -> new Question.Cell(column.name(), false))
                        .toList(),
                true));
    }

    List<Strip> rows() {
        return grid.rows().stream().map(row -> strip(row, false)).toList();
    }

    /** A column that has blanks is as wide for a short answer as for a long one. */
    private double[] columnWidths(double points, double factor) {
        TextStyle style = TextStyle.bold(points, Strip.BLACK);
        return IntStream.range(0, grid.columns().size())
                .mapToDouble(column -> 2 * PADDING
                        + 1
                        + Math.max(
                                measurer.widthOf(grid.columns().get(column).name(), style),
                                factor
                                        * Math.max(
                                                points,
                                                grid.rows().stream()
                                                        .mapToDouble(row -> measurer.widthOf(
                                                                row.get(column).text(), style))
                                                        .max()
                                                        .orElse(0))))
                .toArray();
    }

    /** Spare width goes to room for writing. Where there is too little, the widest columns give way. */
    private static double[] distribute(double[] min, double[] preferred, double width) {
        double needed = DoubleStream.of(min).sum();
        if (needed <= width) {
            double more = DoubleStream.of(preferred).sum() - needed;
            double share = Math.min(1, (width - needed) / Math.max(1, more));
            double rest = (width - needed - share * more) / min.length;
            return IntStream.range(0, min.length)
                    .mapToDouble(i -> min[i] + share * (preferred[i] - min[i]) + rest)
                    .toArray();
        }
        double[] sorted = DoubleStream.of(min).sorted().toArray();
        double left = width;
        int narrow = 0;
        while (sorted[narrow] * (sorted.length - narrow) < left) {
            left -= sorted[narrow++];
        }
        double widest = left / (sorted.length - narrow);
        return DoubleStream.of(min).map(need -> Math.min(need, widest)).toArray();
    }

    private Strip strip(List<Question.Cell> cells, boolean isHeader) {
        List<TextStyle> pens = cells.stream()
                .map(cell -> new TextStyle(size, isHeader || cell.asked(), Strip.BLACK))
                .toList();
        List<List<String>> lines = IntStream.range(0, cells.size())
                .mapToObj(i -> measurer.wrapped(cells.get(i).keyText(), widths[i] - 2 * PADDING, pens.get(i)))
                .toList();
        double leading = size * Strip.LEADING;
        double height = (hasBlanks && !isKey && !isHeader ? ROOM_TO_WRITE : PRINTED_ROW)
                + leading * (lines.stream().mapToInt(List::size).max().orElse(1) - 1);
        return new Strip(height, surface -> {
            double x = 0;
            for (int i = 0; i < cells.size(); i++) {
                Rectangle2D box = new Rectangle2D.Double(x, 0, widths[i], height);
                surface.fill(
                        Shapes.grow(box, -0.25),
                        cells.get(i).asked() || !(hasBlanks || isHeader) ? Color.WHITE : Strip.GREY);
                surface.stroke(box, Strip.BLACK, 0.5);
                boolean isLong = widths[i] > 110 && !grid.columns().get(i).numeric();
                for (int line = 0;
                        line < lines.get(i).size() && (isKey || !cells.get(i).asked());
                        line++) {
                    String text = lines.get(i).get(line);
                    surface.textLeft(
                            text,
                            x + (isLong ? PADDING : (widths[i] - measurer.widthOf(text, pens.get(i))) / 2),
                            height / 2 + (line - (lines.get(i).size() - 1) / 2.0) * leading,
                            pens.get(i));
                }
                x += widths[i];
            }
        });
    }
}
