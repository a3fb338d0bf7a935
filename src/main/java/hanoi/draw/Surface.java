package hanoi.draw;

import hanoi.drawing.DrawnShape;
import hanoi.values.ValueText;
import java.awt.Color;
import java.awt.Shape;

/** What painters draw on, such as the screen. A new file format needs only these methods and a way to measure text. */
public interface Surface extends TextMeasurer {
    void fill(Shape shape, Color colour);

    void stroke(Shape shape, Color colour, double width, boolean dashed);

    void text(String text, double x, double baseline, TextStyle style);

    /** Paints a shape that a program drew, with its own pen, its winding rule and its transparency. */
    void shape(DrawnShape shape);

    default void shapes(ShapeRun run) {
        run.forEach(this::shape);
    }

    /** A view of this surface with its origin at x, y, and with everything scaled. */
    default Surface at(double x, double y, double scale) {
        return new SubSurface(this, x, y, scale);
    }

    default void stroke(Shape shape, Color colour, double width) {
        stroke(shape, colour, width, false);
    }

    /** Writes text that starts at x, with its capitals centred on y. */
    default void textLeft(String text, double x, double y, TextStyle style) {
        text(text, x, y + style.size() * 0.355, style);
    }

    default void textCentred(String text, double x, double y, TextStyle style) {
        textLeft(text, x - widthOf(text, style) / 2, y, style);
    }

    default void textRight(String text, double x, double y, TextStyle style) {
        textLeft(text, x - widthOf(text, style), y, style);
    }

    /** The text, or as much of it as fits before an ellipsis. It never cuts a number in half: 12… would be a false value for 120. */
    default String ellipsize(String text, double width, TextStyle style) {
        if (widthOf(text, style) <= width) {
            return text;
        }
        int end = text.length();
        while (end > 0 && widthOf(text.substring(0, end) + "…", style) > width) {
            end = text.offsetByCodePoints(end, -1);
        }
        String cut = ValueText.shortened(text, text.codePointCount(0, end) + 1);
        return widthOf(cut, style) <= width ? cut : "…";
    }
}
