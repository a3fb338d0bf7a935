package hanoi.draw;

import hanoi.drawing.DrawnShape;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** A surface that keeps what is drawn on it. Every character is half as wide as it is high. */
public final class Sketch implements Surface {
    public record Words(String text, Rectangle2D box, TextStyle pen) {}

    public record Patch(Rectangle2D box, Color colour) {}

    public final List<Words> words = new ArrayList<>();
    public final List<Patch> patches = new ArrayList<>();

    @Override
    public void fill(Shape shape, Color colour) {
        patches.add(new Patch(shape.getBounds2D(), colour));
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, boolean dashed) {}

    @Override
    public void shape(DrawnShape shape) {
        fill(shape.path(), shape.colour());
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle pen) {
        words.add(new Words(
                text,
                new Rectangle2D.Double(x, baseline - 0.71 * pen.size(), widthOf(text, pen), 0.71 * pen.size()),
                pen));
    }

    @Override
    public double widthOf(String text, TextStyle pen) {
        return text.length() * pen.size() / 2;
    }

    public Rectangle2D boxOf(String text) {
        return words.stream()
                .filter(written -> written.text().equals(text))
                .findFirst()
                .orElseThrow()
                .box();
    }
}
