package hanoi.draw;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** A part of another surface, with its own origin and scale. */
record SubSurface(Surface whole, double left, double top, double scale) implements Surface {
    @Override
    public void fill(Shape shape, Color colour) {
        whole.fill(placed(shape), colour);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, boolean dashed) {
        whole.stroke(placed(shape), colour, width * scale, dashed);
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle pen) {
        whole.text(
                text,
                left + x * scale,
                top + baseline * scale,
                new TextStyle(pen.size() * scale, pen.face(), pen.colour()));
    }

    @Override
    public double widthOf(String text, TextStyle pen) {
        return whole.widthOf(text, pen);
    }

    private Shape placed(Shape shape) {
        return new AffineTransform(scale, 0, 0, scale, left, top).createTransformedShape(shape);
    }
}
