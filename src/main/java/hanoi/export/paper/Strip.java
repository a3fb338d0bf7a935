package hanoi.export.paper;

import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import java.awt.Color;
import java.util.List;
import java.util.function.Consumer;

/** A band across the page that is never cut, such as a line of text or a row of a table. It is drawn from its own top left. */
record Strip(double height, Consumer<Surface> painter) {
    // Black, white and one grey that survives a photocopier without hiding the text on it.
    static final Color BLACK = Color.BLACK;
    static final Color GREY = new Color(0xe9e9e9);
    static final TextStyle TEXT = TextStyle.plain(10.5, BLACK);
    static final TextStyle BOLD = TextStyle.bold(10.5, BLACK);
    static final double LEADING = 1.32;

    static Strip gap(double height) {
        return new Strip(height, surface -> {});
    }

    static List<Strip> paragraph(String text, TextStyle style, double left, double width, TextMeasurer measurer) {
        double height = style.size() * LEADING;
        return measurer.wrapped(text, width, style).stream()
                .map(line -> new Strip(height, surface -> surface.textLeft(line, left, height / 2, style)))
                .toList();
    }

    /** This strip, with something more drawn on it. */
    Strip and(Consumer<Surface> more) {
        return new Strip(height, painter.andThen(more));
    }
}
