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
    static final Color INK = Color.BLACK;
    static final Color SHADE = new Color(0xe9e9e9);
    static final TextStyle TEXT = TextStyle.plain(10.5, INK);
    static final TextStyle STRONG = TextStyle.bold(10.5, INK);
    static final double LEADING = 1.32;

    static Strip gap(double height) {
        return new Strip(height, surface -> {});
    }

    static List<Strip> paragraph(String text, TextStyle pen, double left, double width, TextMeasurer ruler) {
        double height = pen.size() * LEADING;
        return ruler.wrapped(text, width, pen).stream()
                .map(line -> new Strip(height, surface -> surface.textFrom(line, left, height / 2, pen)))
                .toList();
    }

    /** With something more drawn on it. */
    Strip and(Consumer<Surface> more) {
        return new Strip(height, painter.andThen(more));
    }
}
