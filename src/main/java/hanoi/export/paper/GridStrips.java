package hanoi.export.paper;

import hanoi.draw.Shapes;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.questions.Question;
import hanoi.table.Column;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table's header and rows. What is too wide for its column wraps, and nothing is left out. */
final class GridStrips {
    private static final double PADDING = 4;
    /** How much wider handwriting is than print. */
    private static final double HANDWRITING = 1.5;

    private static final double ROOM_TO_WRITE = 22;
    private static final double PRINTED_ROW = 16;
    private static final double MAX_CENTRED_WIDTH = 80;

    private final Question.Grid grid;
    private final boolean isKey;
    private final boolean hasBlanks;
    private final boolean shadesGiven;
    private final TextMeasurer measurer;
    private final double size;
    private final double[] widths;
    /** Long texts start at the left, and short ones are centred. */
    private final boolean[] isLong;

    GridStrips(Question.Grid grid, boolean isKey, double width, TextMeasurer measurer) {
        // Grey sets off what is given from the answers, but would only darken a table with a gap or two.
        shadesGiven = grid.rows().stream()
                .flatMap(List::stream)
                .anyMatch(cell -> cell.asked() && !cell.text().isEmpty());
        this.grid = grid;
        this.isKey = isKey;
        this.measurer = measurer;
        hasBlanks = grid.rows().stream().flatMap(List::stream).anyMatch(Question.Cell::asked);
        size = IntStream.of(10, 9, 8)
                .filter(points -> DoubleStream.of(columnWidths(points, 1)).sum() <= width)
                .findFirst()
                .orElse(8);
        widths = distribute(columnWidths(size, 1), columnWidths(size, HANDWRITING), width);
        double[] needed = columnWidths(size, 1);
        isLong = new boolean[needed.length];
        for (int i = 0; i < needed.length; i++) {
            isLong[i] = needed[i] > MAX_CENTRED_WIDTH && !grid.columns().get(i).numeric();
        }
    }

    List<Strip> header() {
        Stream<String> names = grid.columns().stream().map(Column::name);
        return List.of(strip(names.map(name -> new Question.Cell(name, false)).toList(), true));
    }

    List<Strip> rows() {
        return grid.rows().stream().map(row -> strip(row, false)).toList();
    }

    /** Blanks have the same width for short and long answers. */
    private double[] columnWidths(double points, double factor) {
        TextStyle style = TextStyle.bold(points, Strip.BLACK);
        double[] result = new double[grid.columns().size()];
        for (int i = 0; i < result.length; i++) {
            double widest = points;
            for (List<Question.Cell> row : grid.rows()) {
                widest = Math.max(widest, measurer.widthOf(row.get(i).text(), style));
            }
            double heading = measurer.widthOf(grid.columns().get(i).name(), style);
            result[i] = 2 * PADDING + 1 + Math.max(heading, factor * widest);
        }
        return result;
    }

    /** Shares out the width among the columns. Spare width becomes room for writing. If there is too little, the widest columns shrink. */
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
        List<TextStyle> styles = cells.stream()
                .map(cell -> new TextStyle(size, isHeader || cell.asked(), Strip.BLACK))
                .toList();
        List<List<String>> lines = IntStream.range(0, cells.size())
                .mapToObj(i -> measurer.wrapped(cells.get(i).keyText(), widths[i] - 2 * PADDING, styles.get(i)))
                .toList();
        double leading = size * Strip.LEADING;
        double height = (hasBlanks && !isKey && !isHeader ? ROOM_TO_WRITE : PRINTED_ROW)
                + leading * (lines.stream().mapToInt(List::size).max().orElse(1) - 1);
        return new Strip(height, surface -> {
            double x = 0;
            for (int i = 0; i < cells.size(); i++) {
                Rectangle2D box = new Rectangle2D.Double(x, 0, widths[i], height);
                boolean given = !cells.get(i).asked();
                surface.fill(Shapes.grow(box, -0.25), given && (shadesGiven || isHeader) ? Strip.GREY : Color.WHITE);
                surface.stroke(box, Strip.BLACK, 0.5);

                List<String> texts = isKey || given ? lines.get(i) : List.of();
                double y = height / 2 - (texts.size() - 1) / 2.0 * leading;
                for (String text : texts) {
                    double indent = isLong[i] ? PADDING : (widths[i] - measurer.widthOf(text, styles.get(i))) / 2;
                    surface.textLeft(text, x + indent, y, styles.get(i));
                    y += leading;
                }
                x += widths[i];
            }
        });
    }
}
