package hanoi.draw.data;

import static java.util.stream.Collectors.joining;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.text.Numbers;
import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Value;
import hanoi.util.ComputedList;
import java.awt.Color;
import java.awt.Point;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** An array of arrays, or a list of lists. A grid of booleans has a dot for true, so that queens and paths can be seen. */
final class GridFigure implements Figure {
    private static final int MAX_ROWS = 16;
    private static final int MAX_SEARCHED = 300;
    /** What mazes use for their walls. */
    private static final Set<String> WALLS = Set.of("#", "█");

    private final String name;
    private final String remark;
    private final List<List<String>> texts = new ArrayList<>();
    private final List<BitSet> changed = new ArrayList<>();
    private final Pointers rowPointers;
    private final Pointers columnPointers;
    private final int firstRow;
    private final int firstColumn;
    private final int columns;
    private final double cellWidth;
    private final double left;
    private final double width;
    private final boolean hasPointers;
    private final boolean isBooleans;
    private final boolean isFolded;

    /** {@code pointers} has those of the rows, and those of the columns. */
    GridFigure(String name, Value.Reference grid, Changes changes, List<Pointers> pointers, Room room) {
        this.name = name;
        rowPointers = pointers.get(0);
        columnPointers = pointers.get(1);
        hasPointers = room.hasIndexes();
        Memory memory = changes.now();
        Contents all = memory.contentsOf(grid).orElseThrow();
        isBooleans = all.type().equals("boolean[][]");
        BitSet newRows = changes.in(grid);
        int shownRows = Math.min(MAX_ROWS, all.values().size());
        Point focus = focusOf(all, changes, newRows);
        firstRow = CellStyle.firstShown(focus.y, shownRows, all.values().size());
        List<List<Value>> rows = all.values().subList(firstRow, firstRow + shownRows).stream()
                .map(row -> valuesOf(row, memory))
                .toList();
        int longest = rows.stream().mapToInt(List::size).max().orElse(0);
        left = CellStyle.smallWidthOf(all.size() + "0", room.measurer());
        double forPointers = hasPointers ? 64 : 0;
        int fitting = Math.min(longest, Math.max(2, (int) ((room.width() - left - forPointers) / CellStyle.HEIGHT)));
        int from = CellStyle.firstShown(focus.x, fitting, longest);
        double widest = CellStyle.HEIGHT;
        for (List<Value> row : rows) {
            for (int column = from; column < Math.min(row.size(), from + fitting) && !isBooleans; column++) {
                widest =
                        Math.max(widest, CellStyle.widthOf(CellStyle.textOf(row.get(column), memory), room.measurer()));
            }
        }
        cellWidth = widest;
        columns = Math.min(fitting, Math.max(2, (int) ((room.width() - left - forPointers) / cellWidth)));
        firstColumn =
                Math.max(from, Math.min(from + fitting - columns, CellStyle.firstShown(focus.x, columns, longest)));
        for (int i = 0; i < shownRows; i++) {
            List<Value> row = rows.get(i);
            texts.add(new ComputedList<>(row.size(), column -> CellStyle.textOf(row.get(column), memory)));
            BitSet cells =
                    all.values().get(firstRow + i) instanceof Value.Reference inner ? changes.in(inner) : new BitSet();
            cells.set(0, newRows.get(firstRow + i) ? row.size() : 0);
            changed.add(cells);
        }
        isFolded = shownRows < all.size() || columns < longest;
        remark = Stream.of(
                        shownRows < all.size()
                                ? "rows " + firstRow + " to " + (firstRow + shownRows - 1) + " of "
                                        + Numbers.withCommas(all.size())
                                : "",
                        columns < longest
                                ? "columns " + firstColumn + " to " + (firstColumn + columns - 1) + " of "
                                        + Numbers.withCommas(longest)
                                : "",
                        isBooleans ? "a dot is true" : "",
                        Stream.concat(rowPointers.outside(all.size() - 1), columnPointers.outside(longest - 1))
                                .distinct()
                                .collect(joining(", ")))
                .filter(part -> !part.isEmpty())
                .collect(joining(", "));
        width = Math.max(
                CellStyle.widthOfTitle(name, remark, room.measurer()),
                left + Math.max(2, columns) * cellWidth + forPointers);
    }

    /** The cell that changed, or else the one that is pointed at. */
    private Point focusOf(Contents grid, Changes changes, BitSet newRows) {
        for (int row = 0; row < Math.min(MAX_SEARCHED, grid.values().size()) && grid.size() > MAX_ROWS; row++) {
            BitSet cells = grid.values().get(row) instanceof Value.Reference inner ? changes.in(inner) : new BitSet();
            if (newRows.get(row) || !cells.isEmpty()) {
                return new Point(Math.max(0, cells.nextSetBit(0)), row);
            }
        }
        return new Point(columnPointers.middle(), rowPointers.middle());
    }

    private static List<Value> valuesOf(Value row, Memory memory) {
        return row instanceof Value.Reference inner
                ? memory.contentsOf(inner).map(Contents::values).orElse(List.of())
                : List.of();
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return top() + texts.size() * CellStyle.HEIGHT + (hasPointers ? 8 + CellStyle.LINE : 0);
    }

    private static double top() {
        return 2 * CellStyle.LINE;
    }

    @Override
    public void paint(Surface surface, Palette palette) {
        CellStyle.paintTitle(surface, palette, name, remark);
        double bottom = top() + texts.size() * CellStyle.HEIGHT;
        for (int i = 0; i < columns; i++) {
            double x = left + (i + 0.5) * cellWidth;
            surface.textCentred(String.valueOf(firstColumn + i), x, top() - 7, CellStyle.muted(palette));
            if (columnPointers.has(firstColumn + i)) {
                surface.fill(
                        Shapes.polygon(x - 4.5, bottom + 7, x + 4.5, bottom + 7, x, bottom),
                        palette.of(ColourRole.ACCENT));
                surface.textCentred(
                        String.join(",", columnPointers.at(firstColumn + i)),
                        x,
                        bottom + 15,
                        CellStyle.pointer(palette));
            }
        }
        for (int i = 0; i < texts.size(); i++) {
            paintRow(surface, palette, i);
        }
    }

    private void paintRow(Surface surface, Palette palette, int row) {
        double y = top() + (row + 0.5) * CellStyle.HEIGHT;
        surface.textRight(String.valueOf(firstRow + row), left - 4, y, CellStyle.muted(palette));
        if (texts.get(row).isEmpty()) {
            surface.textLeft("empty", left + 4, y, CellStyle.muted(palette));
        }
        for (int column = firstColumn;
                column < Math.min(firstColumn + columns, texts.get(row).size());
                column++) {
            Rectangle2D box =
                    Shapes.centred(left + (column - firstColumn + 0.5) * cellWidth, y, cellWidth, CellStyle.HEIGHT);
            String text = texts.get(row).get(column);
            boolean pointedAt = rowPointers.has(firstRow + row) && columnPointers.has(column);
            CellStyle.paintCell(
                    surface,
                    palette,
                    box,
                    isBooleans || text.equals("' '") ? "" : text,
                    CellStyle.Highlight.of(changed.get(row).get(column), pointedAt));
            if (isBooleans && text.equals("true")) {
                surface.fill(
                        Shapes.rounded(Shapes.centred(box.getCenterX(), y, 12, 12), 6), palette.of(ColourRole.TEXT));
            } else if (WALLS.contains(text)) {
                Color wall = palette.of(ColourRole.MUTED);
                surface.fill(Shapes.rounded(Shapes.grow(box, -4), 2), wall);
                surface.textCentred(
                        text, box.getCenterX(), y, TextStyle.plain(CellStyle.TEXT_SIZE, Palette.textOn(wall)));
            }
        }
        if (rowPointers.has(firstRow + row)) {
            double x = left + columns * cellWidth;
            surface.fill(Shapes.polygon(x + 7, y - 4.5, x + 7, y + 4.5, x, y), palette.of(ColourRole.ACCENT));
            TextStyle style = CellStyle.pointer(palette);
            surface.textLeft(
                    surface.ellipsize(String.join(",", rowPointers.at(firstRow + row)), 54, style), x + 10, y, style);
        }
    }

    @Override
    public boolean isFolded() {
        return isFolded;
    }

    @Override
    public String description() {
        StringJoiner text = new StringJoiner("; ", name + ", row by row: ", ".");
        texts.forEach(row -> text.add(String.join(
                " ", row.subList(Math.min(firstColumn, row.size()), Math.min(firstColumn + columns, row.size())))));
        return text + (remark.isEmpty() ? "" : " (" + remark + ")");
    }
}
