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
    private final boolean answered;
    private final boolean hasBlanks;
    private final TextMeasurer ruler;
    private final double size;
    private final double[] widths;

    GridStrips(Question.Grid grid, boolean answered, double width, TextMeasurer ruler) {
        this.grid = grid;
        this.answered = answered;
        this.ruler = ruler;
        hasBlanks = grid.rows().stream().flatMap(List::stream).anyMatch(Question.Cell::asked);
        size = IntStream.of(10, 9, 8)
                .filter(points -> DoubleStream.of(needs(points, 1)).sum() <= width)
                .findFirst()
                .orElse(8);
        widths = shared(needs(size, 1), needs(size, HANDWRITING), width);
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
    private double[] needs(double points, double hand) {
        TextStyle pen = TextStyle.bold(points, Strip.INK);
        return IntStream.range(0, grid.columns().size())
                .mapToDouble(column -> 2 * PADDING
                        + 1
                        + Math.max(
                                ruler.widthOf(grid.columns().get(column).name(), pen),
                                hand
                                        * Math.max(
                                                points,
                                                grid.rows().stream()
                                                        .mapToDouble(row -> ruler.widthOf(
                                                                row.get(column).text(), pen))
                                                        .max()
                                                        .orElse(0))))
                .toArray();
    }

    /** Spare width goes to room for writing. Where there is too little, the widest columns give way. */
    private static double[] shared(double[] least, double[] wished, double width) {
        double needed = DoubleStream.of(least).sum();
        if (needed <= width) {
            double more = DoubleStream.of(wished).sum() - needed;
            double share = Math.min(1, (width - needed) / Math.max(1, more));
            double rest = (width - needed - share * more) / least.length;
            return IntStream.range(0, least.length)
                    .mapToDouble(i -> least[i] + share * (wished[i] - least[i]) + rest)
                    .toArray();
        }
        double[] sorted = DoubleStream.of(least).sorted().toArray();
        double left = width;
        int narrow = 0;
        while (sorted[narrow] * (sorted.length - narrow) < left) {
            left -= sorted[narrow++];
        }
        double widest = left / (sorted.length - narrow);
        return DoubleStream.of(least).map(need -> Math.min(need, widest)).toArray();
    }

    private Strip strip(List<Question.Cell> cells, boolean isHeader) {
        List<TextStyle> pens = cells.stream()
                .map(cell -> new TextStyle(size, isHeader || cell.asked(), Strip.INK))
                .toList();
        List<List<String>> lines = IntStream.range(0, cells.size())
                .mapToObj(i -> ruler.wrapped(cells.get(i).written(), widths[i] - 2 * PADDING, pens.get(i)))
                .toList();
        double leading = size * Strip.LEADING;
        double height = (hasBlanks && !answered && !isHeader ? ROOM_TO_WRITE : PRINTED_ROW)
                + leading * (lines.stream().mapToInt(List::size).max().orElse(1) - 1);
        return new Strip(height, surface -> {
            double x = 0;
            for (int i = 0; i < cells.size(); i++) {
                Rectangle2D box = new Rectangle2D.Double(x, 0, widths[i], height);
                surface.fill(
                        Shapes.grown(box, -0.25),
                        cells.get(i).asked() || !(hasBlanks || isHeader) ? Color.WHITE : Strip.SHADE);
                surface.stroke(box, Strip.INK, 0.5);
                boolean isLong = widths[i] > 110 && !grid.columns().get(i).numeric();
                for (int line = 0;
                        line < lines.get(i).size() && (answered || !cells.get(i).asked());
                        line++) {
                    String text = lines.get(i).get(line);
                    surface.textFrom(
                            text,
                            x + (isLong ? PADDING : (widths[i] - ruler.widthOf(text, pens.get(i))) / 2),
                            height / 2 + (line - (lines.get(i).size() - 1) / 2.0) * leading,
                            pens.get(i));
                }
                x += widths[i];
            }
        });
    }
}
