package hanoi.draw.data;

import static java.util.stream.Collectors.joining;

import hanoi.draw.Palette;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.trace.Detail;
import hanoi.trace.Moment;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** All the data of one moment, laid out in rows of figures for a given width. */
public final class DataLayout {
    private static final double MARGIN = 10;
    private static final double GAP_ACROSS = 16;
    private static final double GAP_DOWN = 10;
    private static final double LOW_GAP = 5;

    private record Placed(Figure figure, double x, double y) {}

    private final List<Placed> placed = new ArrayList<>();
    private final String remark;
    private double width;
    private double height = MARGIN;

    /** What differs from {@code before} stands out. */
    public DataLayout(
            Detail detail, Optional<Moment> now, Optional<Moment> before, double maxWidth, TextMeasurer measurer) {
        if (now.isEmpty()) {
            remark = "No data is recorded at this step.";
        } else {
            FigureFinder finder = new FigureFinder(
                    now.get(), new Changes(now.get(), before), detail.linkedTypes(), maxWidth - 2 * MARGIN, measurer);
            finder.find();
            place(finder.figures, maxWidth);
            if (finder.figures.isEmpty()) {
                remark = "There is no data to draw at this step.";
            } else {
                remark = finder.leftOut > 0 ? "… and " + finder.leftOut + " more." : "";
            }
        }
        width = Math.max(width, CellStyle.smallWidthOf(remark, measurer) + 2 * MARGIN);
        height += remark.isEmpty() ? 0 : CellStyle.LINE + MARGIN;
    }

    private DataLayout(List<RowFigure> rows, TextMeasurer measurer) {
        remark = "";
        double nameWidth = rows.stream()
                .mapToDouble(row -> CellStyle.widthOfTitle(row.name(), "", measurer))
                .max()
                .orElse(0);
        height = 0;
        for (int i = 0; i < rows.size(); i++) {
            Figure figure =
                    new LowRow(rows.get(i), nameWidth, i == 0 || !rows.get(i).hasSameIndexesAs(rows.get(i - 1)));
            placed.add(new Placed(figure, MARGIN, height));
            width = Math.max(width, figure.width() + 2 * MARGIN);
            height += figure.height() + LOW_GAP;
        }
    }

    /** The same data in less height, with its rows close under each other. Empty if it has more than plain rows. */
    public Optional<DataLayout> lowered(TextMeasurer measurer) {
        List<RowFigure> rows = new ArrayList<>();
        for (Placed each : placed) {
            if (each.figure() instanceof RowFigure row && row.isPlain()) {
                rows.add(row);
            }
        }
        return remark.isEmpty() && rows.size() == placed.size()
                ? Optional.of(new DataLayout(rows, measurer))
                : Optional.empty();
    }

    private void place(List<Figure> figures, double maxWidth) {
        double x = MARGIN;
        double top = MARGIN;
        for (Figure figure : figures) {
            if (x > MARGIN && x + figure.width() + MARGIN > maxWidth) {
                x = MARGIN;
                top = height;
            }
            placed.add(new Placed(figure, x, top));
            width = Math.max(width, x + figure.width() + MARGIN);
            height = Math.max(height, top + figure.height() + GAP_DOWN);
            x += figure.width() + GAP_ACROSS;
        }
    }

    public double width() {
        return width;
    }

    public double height() {
        return height;
    }

    public boolean isFolded() {
        return placed.stream().anyMatch(each -> each.figure().isFolded());
    }

    public void paint(Surface surface, Palette palette) {
        placed.forEach(each -> each.figure().paint(surface.at(each.x(), each.y(), 1), palette));
        surface.textLeft(remark, MARGIN, height - MARGIN - CellStyle.LINE / 2, CellStyle.muted(palette));
    }

    /** For a screen reader. */
    public String description() {
        return Stream.concat(placed.stream().map(each -> each.figure().description()), Stream.of(remark))
                .collect(joining(" "))
                .strip();
    }
}
