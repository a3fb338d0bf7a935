package hanoi.draw;

import hanoi.drawing.DrawnShape;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;

/** A part of another surface, with its own origin and scale. */
record SubSurface(Surface parent, double left, double top, double scale) implements Surface {
    @Override
    public void fill(Shape shape, Color colour) {
        parent.fill(transform(shape), colour);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, boolean dashed) {
        parent.stroke(transform(shape), colour, width * scale, dashed);
    }

    @Override
    public void shape(DrawnShape shape) {
        parent.shape(shape.at(left, top, scale));
    }

    @Override
    public void shapes(ShapeRun run) {
        parent.shapes(run.at(left, top, scale));
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        TextStyle scaled = new TextStyle(style.size() * scale, style.face(), style.colour());
        parent.text(text, left + x * scale, top + baseline * scale, scaled);
    }

    @Override
    public double widthOf(String text, TextStyle style) {
        return parent.widthOf(text, style);
    }

    private Shape transform(Shape shape) {
        return new AffineTransform(scale, 0, 0, scale, left, top).createTransformedShape(shape);
    }
}
