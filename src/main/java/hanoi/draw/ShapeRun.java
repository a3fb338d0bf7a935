package hanoi.draw;

import hanoi.drawing.DrawnShape;
import hanoi.drawing.ShapeList;
import java.awt.Color;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Some shapes of a drawing in a row, and where and how they are painted.
 *
 * @param tint replaces their own colours
 */
public record ShapeRun(
        ShapeList shapes,
        ShapeList.Range range,
        double x,
        double y,
        double scale,
        double opacity,
        @Nullable Color tint) {
    /** A drawing that is scaled down keeps its lines this wide, or they would fade away. */
    static final double THINNEST = 0.8;

    ShapeRun at(double left, double top, double by) {
        return new ShapeRun(shapes, range, left + x * by, top + y * by, scale * by, opacity, tint);
    }

    /** One of the shapes, in its place and its colour. */
    public DrawnShape get(int number) {
        DrawnShape shape = shapes.get(number);
        Color colour = tint == null ? shape.colour() : tint;
        return shape.at(x, y, scale)
                .atLeast(THINNEST)
                .in(new Color(colour.getRed(), colour.getGreen(), colour.getBlue(), (int)
                        Math.round(colour.getAlpha() * opacity)));
    }

    /** Gives each visible shape in turn. */
    public void forEach(Consumer<DrawnShape> painter) {
        for (int number = range.from(); number < range.to(); number++) {
            if (shapes.get(number).isVisible()) {
                painter.accept(get(number));
            }
        }
    }
}
