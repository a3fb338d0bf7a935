package hanoi.draw.data;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.text.Numbers;
import hanoi.trace.Contents;
import hanoi.trace.Memory;
import hanoi.trace.Value;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.StringJoiner;

/** A map's keys beside their values, or an object's fields beside theirs. A long one goes on in more columns. */
final class TableFigure implements Figure {
    private static final int ROWS_PER_COLUMN = 6;
    private static final double GAP = 10;

    private final String name;
    private final String remark;
    private final List<String> keys = new ArrayList<>();
    private final List<String> values = new ArrayList<>();
    private final BitSet changed = new BitSet();
    private final double keyWidth;
    private final double valueWidth;
    private final double width;
    private final boolean isFolded;

    TableFigure(String name, Value.Reference table, Changes changes, Room room) {
        this.name = name;
        Memory memory = changes.now();
        Contents contents = memory.contentsOf(table).orElseThrow();
        int each = contents.shape() == Contents.Shape.MAP ? 2 : 1;
        int entries = contents.values().size() / each;
        BitSet cells = changes.in(table);
        int shown =
                Math.min(entries, ROWS_PER_COLUMN * Math.max(1, (int) (room.width() / (2 * CellStyle.HEIGHT + GAP))));
        double keysWide;
        double valuesWide;
        int first;
        // Wide entries leave room for fewer columns.
        while (true) {
            first = CellStyle.firstShown(Math.max(0, cells.nextSetBit(0)) / each, shown, entries);
            keys.clear();
            values.clear();
            for (int entry = first; entry < first + shown; entry++) {
                keys.add(
                        each == 1
                                ? contents.names().get(entry)
                                : CellStyle.textOf(contents.values().get(2 * entry), memory));
                values.add(CellStyle.textOf(contents.values().get(each * entry + each - 1), memory));
            }
            keysWide = widest(keys, room.measurer());
            valuesWide = widest(values, room.measurer());
            int fitting = ROWS_PER_COLUMN * Math.max(1, (int) ((room.width() + GAP) / (keysWide + valuesWide + GAP)));
            if (shown <= fitting) {
                break;
            }
            shown = fitting;
        }
        for (int i = 0; i < shown; i++) {
            changed.set(i, cells.get(each * (first + i)));
        }
        keyWidth = keysWide;
        valueWidth = valuesWide;
        String whole = contents.type();
        if (each != 1) {
            whole = entries == 0 ? "empty" : "";
        }
        isFolded = shown < contents.size();
        remark = isFolded ? "showing " + shown + " of " + Numbers.withCommas(contents.size()) : whole;
        double columns = Math.ceil(shown / (double) ROWS_PER_COLUMN);
        width = Math.max(
                CellStyle.widthOfTitle(name, remark, room.measurer()), columns * (keyWidth + valueWidth + GAP) - GAP);
    }

    private static double widest(List<String> texts, TextMeasurer measurer) {
        return texts.stream()
                .mapToDouble(text -> CellStyle.widthOf(text, measurer))
                .max()
                .orElse(0);
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public double height() {
        return CellStyle.LINE + 2 + Math.min(ROWS_PER_COLUMN, keys.size()) * CellStyle.HEIGHT;
    }

    @Override
    public void paint(Surface surface, Palette palette) {
        CellStyle.paintTitle(surface, palette, name, remark);
        for (int i = 0; i < keys.size(); i++) {
            int column = i / ROWS_PER_COLUMN;
            double x = column * (keyWidth + valueWidth + GAP);
            double y = CellStyle.LINE + 2 + i % ROWS_PER_COLUMN * CellStyle.HEIGHT;
            surface.fill(
                    Shapes.rounded(Shapes.grow(new Rectangle2D.Double(x, y, keyWidth + 6, CellStyle.HEIGHT), -1.5), 3),
                    palette.of(ColourRole.BACKGROUND));
            surface.textCentred(
                    keys.get(i),
                    x + keyWidth / 2 + 1,
                    y + CellStyle.HEIGHT / 2,
                    TextStyle.plain(CellStyle.TEXT_SIZE, palette.of(ColourRole.TEXT)));
            CellStyle.paintCell(
                    surface,
                    palette,
                    new Rectangle2D.Double(x + keyWidth, y, valueWidth, CellStyle.HEIGHT),
                    values.get(i),
                    CellStyle.Highlight.of(changed.get(i), false));
        }
    }

    @Override
    public boolean isFolded() {
        return isFolded;
    }

    @Override
    public String description() {
        StringJoiner text = new StringJoiner(", ", name + ": ", ".");
        for (int i = 0; i < keys.size(); i++) {
            text.add(keys.get(i) + " is " + values.get(i) + (changed.get(i) ? " (changed)" : ""));
        }
        return text + (remark.isEmpty() ? "" : " (" + remark + ")");
    }
}
