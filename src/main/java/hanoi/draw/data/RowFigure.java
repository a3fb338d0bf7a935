package hanoi.draw.data;

import static java.util.stream.Collectors.joining;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.text.Numbers;
import java.awt.geom.Rectangle2D;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** An array, a list, a set or a string as a row of cells, with the variables that index it as pointers below. */
final class RowFigure implements Figure {
    private static final int MAX_MEASURED = 400;
    private static final int MAX_ROWS = 3;

    /** The part of a cell that is kept for a pointer that has run off the end. */
    private static final double SPARE_PLACE = 0.75;

    private final String name;
    private final String remark;
    private final List<String> texts;
    private final BitSet changed;
    private final Pointers pointers;
    private final boolean numbered;
    private final double cellWidth;
    private final int first;
    private final int end;
    private final int perRow;
    private final double rowHeight;
    private final double width;

    /**
     * The cells of a row.
     *
     * @param size may be more than there are texts
     * @param numbered whether their indexes are shown
     */
    record Cells(List<String> texts, int size, boolean numbered, BitSet changed) {}

    /** {@code pointers} has the variables at each index. */
    RowFigure(String name, Cells cells, Pointers pointers, Room room) {
        this.name = name;
        texts = cells.texts();
        numbered = cells.numbered();
        changed = cells.changed();
        this.pointers = pointers;
        int focus = changed.isEmpty() ? pointers.middle() : changed.nextSetBit(0);
        int measuredFrom = CellStyle.firstShown(focus, Math.min(texts.size(), MAX_MEASURED), texts.size());
        double widest = CellStyle.smallWidthOf(texts.size() + "0", room.measurer());
        for (String text : texts.subList(measuredFrom, Math.min(texts.size(), measuredFrom + MAX_MEASURED))) {
            widest = Math.max(widest, CellStyle.widthOf(text, room.measurer()));
        }
        cellWidth = Math.max(widest, CellStyle.HEIGHT + 4);

        perRow = Math.max(2, (int) (room.width() / cellWidth - (numbered ? SPARE_PLACE : 0)));
        int shown = Math.min(texts.size(), perRow * MAX_ROWS);
        first = CellStyle.firstShown(focus, shown, texts.size());
        end = first + shown;
        String part = "";
        if (cells.size() == 0) {
            part = "empty";
        } else if (shown < cells.size()) {
            part = "showing " + first + " to " + (end - 1) + " of " + Numbers.withCommas(cells.size());
        }
        remark = Stream.concat(Stream.of(part), pointers.outside(cells.size()))
                .filter(text -> !text.isEmpty())
                .collect(joining(", "));
        int pointerLines = pointers.byIndex().keySet().stream()
                .mapToInt(index ->
                        pointers.linesAt(index, cellWidth, room.measurer()).size())
                .max()
                .orElse(room.hasIndexes() ? 1 : 0);
        rowHeight =
                indexHeight() + CellStyle.HEIGHT + (pointerLines == 0 ? 2 : 8 + pointerLines * (CellStyle.LINE - 3));
        width = Math.max(
                CellStyle.widthOfTitle(name, remark, room.measurer()),
                (Math.min(perRow, shown) + (room.hasIndexes() ? SPARE_PLACE : 0)) * cellWidth);
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return CellStyle.LINE + Math.ceil((end - first) / (double) perRow) * rowHeight;
    }

    @Override
    public void paint(Surface surface, Palette palette) {
        CellStyle.paintTitle(surface, palette, name, remark);
        paintCells(surface, palette, numbered);
    }

    String name() {
        return name;
    }

    double indexHeight() {
        return numbered ? CellStyle.LINE - 2 : 0;
    }

    /** Whether the figure is only a name and one row of cells, with no remark and nothing folded. */
    boolean isPlain() {
        return remark.isEmpty() && !isFolded();
    }

    boolean hasSameIndexesAs(RowFigure other) {
        return numbered == other.numbered && cellWidth == other.cellWidth && end == other.end;
    }

    void paintCells(Surface surface, Palette palette, boolean showsIndexes) {
        for (int index = first; index < end; index++) {
            Rectangle2D box = boxOf(index);
            if (numbered && showsIndexes) {
                surface.textCentred(String.valueOf(index), box.getCenterX(), box.getY() - 6, CellStyle.muted(palette));
            }
            CellStyle.paintCell(
                    surface,
                    palette,
                    box,
                    texts.get(index),
                    CellStyle.Highlight.of(changed.get(index), pointers.has(index)));
            paintPointers(surface, palette, box, index);
        }
        if (end == texts.size() && end > 0) {
            Rectangle2D last = boxOf(end - 1);
            paintPointers(
                    surface,
                    palette,
                    new Rectangle2D.Double(last.getMaxX(), last.getY(), cellWidth, last.getHeight()),
                    end);
        }
    }

    private Rectangle2D boxOf(int index) {
        int row = (index - first) / perRow;
        double top = CellStyle.LINE + row * rowHeight + indexHeight();
        return new Rectangle2D.Double((index - first) % perRow * cellWidth, top, cellWidth, CellStyle.HEIGHT);
    }

    private void paintPointers(Surface surface, Palette palette, Rectangle2D box, int index) {
        List<String> names = pointers.linesAt(index, cellWidth, surface);
        double x = box.getCenterX();
        if (!names.isEmpty()) {
            surface.fill(
                    Shapes.polygon(x - 4.5, box.getMaxY() + 7, x + 4.5, box.getMaxY() + 7, x, box.getMaxY()),
                    palette.of(ColourRole.ACCENT));
        }
        boolean hasNeighbour = pointers.has(index - 1) || pointers.has(index + 1) || (index - first) % perRow == 0;
        for (int i = 0; i < names.size(); i++) {
            TextStyle style = CellStyle.pointer(palette);
            String text = surface.ellipsize(names.get(i), hasNeighbour ? cellWidth + 2 : 2 * cellWidth, style);
            surface.textCentred(text, x, box.getMaxY() + 15 + i * (CellStyle.LINE - 3), style);
        }
    }

    @Override
    public boolean isFolded() {
        return end - first < texts.size() || end - first > perRow;
    }

    @Override
    public String description() {
        StringJoiner text = new StringJoiner(", ", name + ": ", ".").setEmptyValue(name + " is empty.");
        for (int index = first; index < end; index++) {
            text.add(texts.get(index)
                    + (changed.get(index) ? " (changed)" : "")
                    + (pointers.has(index) ? " at " + String.join(" and ", pointers.at(index)) : ""));
        }
        return text + (remark.isEmpty() || texts.isEmpty() ? "" : " (" + remark + ")");
    }
}
