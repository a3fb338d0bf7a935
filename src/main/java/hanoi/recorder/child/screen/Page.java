package hanoi.recorder.child.screen;

import hanoi.drawing.DrawnShape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import org.jspecify.annotations.Nullable;

/** The canvas of one window. It cuts shapes to its edges, and sends them. */
final class Page {
    /** A pen may stick out this far, so that a line along the edge stays a line. */
    private static final double OVERHANG = 1.5;

    private static final int MAX_SIDE = 10_000;

    final Rectangle area;
    final Screen screen = Screen.get();
    /** False for the canvas of a drawing library. */
    final boolean isOfAWindow;

    /** It starts with its background. */
    Page(int width, int height, Color background, boolean isOfAWindow) {
        this.isOfAWindow = isOfAWindow;
        area = new Rectangle(Math.max(1, Math.min(MAX_SIDE, width)), Math.max(1, Math.min(MAX_SIDE, height)));
        screen.page = this;
        send(new DrawnShape(DrawnShape.Kind.BACKGROUND, area, background, null));
    }

    /** Returns whether the shape has cleared the whole page. */
    boolean add(DrawnShape shape, @Nullable Shape clip) {
        if (!equals(screen.page)) {
            throw Screen.lacks("drawing in two windows by turns");
        }
        screen.polls = 0;
        // Inside the recursion, a square as large as the page is the first figure of a fractal.
        boolean mayClear = shape.kind() == DrawnShape.Kind.CLEARED || !screen.log.isInRecursion();
        if (mayClear && covers(shape) && (clip == null || clip.contains(area))) {
            send(new DrawnShape(DrawnShape.Kind.BACKGROUND, area, shape.colour(), null));
            return true;
        }
        send(cut(shape, clip));
        return false;
    }

    void recolour(Color background) {
        send(new DrawnShape(DrawnShape.Kind.BACKGROUND_COLOUR, area, background, null));
    }

    private boolean covers(DrawnShape shape) {
        return shape.pen() == null
                && shape.colour().getAlpha() == 255
                && shape.path().contains(area);
    }

    private DrawnShape cut(DrawnShape shape, @Nullable Shape clip) {
        Rectangle2D box = shape.bounds();
        if (!Double.isFinite(box.getWidth() + box.getHeight()) || !box.intersects(area)) {
            return new DrawnShape(shape.kind(), new Path2D.Float(), shape.colour(), null);
        }
        double overhang = shape.pen() == null ? 0.01 : OVERHANG;
        Rectangle2D inner = new Rectangle2D.Double(
                box.getX() + overhang,
                box.getY() + overhang,
                Math.max(0.01, box.getWidth() - 2 * overhang),
                Math.max(0.01, box.getHeight() - 2 * overhang));
        if (area.contains(inner) && (clip == null || clip.contains(inner))) {
            return shape;
        }
        BasicStroke pen = shape.pen();
        Area part = new Area(pen == null ? shape.path() : pen.createStrokedShape(shape.path()));
        part.intersect(new Area(area));
        if (clip != null) {
            part.intersect(new Area(clip));
        }
        return new DrawnShape(shape.kind(), part, shape.colour(), null);
    }

    private void send(DrawnShape shape) {
        screen.log.drew(shape.toBytes(), shape.kind() == DrawnShape.Kind.BACKGROUND);
    }
}
