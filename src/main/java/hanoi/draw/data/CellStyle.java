package hanoi.draw.data;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.trace.Memory;
import hanoi.trace.Value;
import hanoi.values.ValueText;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;

/** How all figures draw a cell, a name and a remark, so that they look alike. */
final class CellStyle {
    static final double HEIGHT = 28;
    static final double LINE = 17;
    static final double TEXT_SIZE = 14;
    static final double SMALL_SIZE = 12;
    private static final double PADDING = 14;
    private static final int MAX_TEXT_LENGTH = 22;
    // Measured in bold, so that no cell grows when it changes.
    private static final TextStyle MEASURED = TextStyle.bold(TEXT_SIZE, Color.BLACK);

    private CellStyle() {}

    static String textOf(Value value, Memory memory) {
        // A char has a box of its own, so it needs no quotation marks.
        return ValueText.shortened(ValueText.label(value, reference -> memory.contentsOf(reference)), MAX_TEXT_LENGTH);
    }

    static double widthOf(String text, TextMeasurer measurer) {
        return Math.max(HEIGHT, measurer.widthOf(text, MEASURED) + PADDING);
    }

    static double smallWidthOf(String text, TextMeasurer measurer) {
        return measurer.widthOf(text, TextStyle.bold(SMALL_SIZE, Color.BLACK));
    }

    /** How a cell is highlighted. A cell that is both changed and pointed at is shown as changed. */
    enum Highlight {
        NONE(ColourRole.SURFACE, ColourRole.OUTLINE),
        POINTED_AT(ColourRole.SELECTION, ColourRole.ACCENT),
        CHANGED(ColourRole.RUNNING, ColourRole.RUNNING_MARK);

        private final ColourRole fill;
        private final ColourRole edge;

        Highlight(ColourRole fill, ColourRole edge) {
            this.fill = fill;
            this.edge = edge;
        }

        static Highlight of(boolean changed, boolean pointedAt) {
            if (changed) {
                return CHANGED;
            }
            return pointedAt ? POINTED_AT : NONE;
        }
    }

    /** A changed cell has a heavy edge and bold text as well as its colour. */
    static void paintCell(Surface surface, Palette palette, Rectangle2D box, String text, Highlight highlight) {
        Shape shape = Shapes.rounded(Shapes.grow(box, -1.5), 3);
        surface.fill(shape, palette.of(highlight.fill));
        surface.stroke(shape, palette.of(highlight.edge), highlight == Highlight.NONE ? 1 : 2);
        TextStyle style = new TextStyle(TEXT_SIZE, highlight == Highlight.CHANGED, palette.of(ColourRole.TEXT));
        surface.textCentred(text, box.getCenterX(), box.getCenterY(), style);
    }

    /** The line above a figure: its name, and a remark such as what is left out. */
    static void paintTitle(Surface surface, Palette palette, String name, String remark) {
        TextStyle bold = TextStyle.bold(TEXT_SIZE, palette.of(ColourRole.TEXT));
        surface.textLeft(name, 2, LINE / 2, bold);
        surface.textLeft(remark, surface.widthOf(name, bold) + 10, LINE / 2, muted(palette));
    }

    static double widthOfTitle(String name, String remark, TextMeasurer measurer) {
        return measurer.widthOf(name, MEASURED) + 12 + smallWidthOf(remark, measurer);
    }

    static TextStyle muted(Palette palette) {
        return TextStyle.plain(SMALL_SIZE, palette.of(ColourRole.MUTED));
    }

    static TextStyle pointer(Palette palette) {
        return TextStyle.bold(SMALL_SIZE, palette.of(ColourRole.ACCENT));
    }

    /**
     * The first index to show, so that {@code focus} is among the {@code shown} of {@code size} cells. The view moves
     * by half pages, so it rarely scrolls.
     */
    static int firstShown(int focus, int shown, int size) {
        int half = Math.max(1, shown / 2);
        return Math.max(0, Math.min(size - shown, (focus - half / 2) / half * half));
    }
}
