package hanoi.drawing;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line, figure or text of a drawing, in the pixels of its canvas. A text is the outline of its letters.
 *
 * @param path empty if the shape lies outside the canvas
 * @param pen null if the path is filled
 */
public record DrawnShape(
        Kind kind, Shape path, Color colour, @Nullable BasicStroke pen) {
    public enum Kind {
        FIGURE,
        /** A part of the canvas is cleared. It is not counted. */
        CLEARED,
        /** The whole canvas is cleared, and has the size of this shape. A new page starts. */
        BACKGROUND,
        /** The last background gets this colour, because the program set it while it was painting. */
        BACKGROUND_COLOUR,
        /** A figure that is the outline of some letters. */
        TEXT;

        boolean isFigure() {
            return this == FIGURE || this == TEXT;
        }
    }

    /** The number of points of each kind of segment, by its constant in {@link PathIterator}. */
    private static final int[] POINTS = {1, 1, 2, 3, 0};

    private static final List<Kind> KINDS = List.of(Kind.values());
    private static final int HEADER_BYTES = 20;
    private static final int END = -1;
    private static final float FILLED = -1;

    /** With the width of the pen. */
    public Rectangle2D bounds() {
        Rectangle2D box = path.getBounds2D();
        double width = pen == null ? 0 : pen.getLineWidth();
        return new Rectangle2D.Double(
                box.getX() - width / 2, box.getY() - width / 2, box.getWidth() + width, box.getHeight() + width);
    }

    public boolean isVisible() {
        return !path.getPathIterator(null).isDone();
    }

    public DrawnShape in(Color other) {
        return new DrawnShape(kind, path, other, pen);
    }

    /** The same shape, with its pen at least this wide. */
    public DrawnShape atLeast(double width) {
        return pen == null || pen.getLineWidth() >= width
                ? this
                : new DrawnShape(kind, path, colour, penOf(pen, width));
    }

    /** The same shape, scaled and then moved. */
    public DrawnShape at(double x, double y, double scale) {
        Shape moved = new AffineTransform(scale, 0, 0, scale, x, y).createTransformedShape(path);
        return new DrawnShape(kind, moved, colour, pen == null ? null : penOf(pen, pen.getLineWidth() * scale));
    }

    private static BasicStroke penOf(BasicStroke like, double width) {
        return new BasicStroke((float) width, like.getEndCap(), like.getLineJoin(), like.getMiterLimit());
    }

    public boolean isEvenOdd() {
        return path.getPathIterator(null).getWindingRule() == PathIterator.WIND_EVEN_ODD;
    }

    public void paint(Graphics2D graphics) {
        graphics.setColor(colour);
        if (pen == null) {
            graphics.fill(path);
        } else {
            graphics.setStroke(pen);
            graphics.draw(path);
        }
    }

    /** The form in which the child JVM sends it. Task files store it too, so it must not change. */
    public byte[] toBytes() {
        int size = HEADER_BYTES;
        float[] points = new float[6];
        for (PathIterator each = path.getPathIterator(null); !each.isDone(); each.next()) {
            size += 1 + 2 * Float.BYTES * POINTS[each.currentSegment(points)];
        }
        ByteBuffer out = ByteBuffer.allocate(size);
        out.put((byte) KINDS.indexOf(kind)).putInt(colour.getRGB());
        out.putFloat(pen == null ? FILLED : pen.getLineWidth());
        if (pen != null) {
            out.put((byte) pen.getEndCap()).put((byte) pen.getLineJoin()).putFloat(pen.getMiterLimit());
        }
        PathIterator each = path.getPathIterator(null);
        for (out.put((byte) each.getWindingRule()); !each.isDone(); each.next()) {
            int segment = each.currentSegment(points);
            out.put((byte) segment);
            for (int i = 0; i < 2 * POINTS[segment]; i++) {
                out.putFloat(points[i]);
            }
        }
        out.put((byte) END);
        return Arrays.copyOf(out.array(), out.position());
    }

    public static DrawnShape readFrom(ByteBuffer in) {
        Kind kind = KINDS.get(in.get());
        Color colour = new Color(in.getInt(), true);
        float width = in.getFloat();
        BasicStroke pen = width == FILLED ? null : new BasicStroke(width, in.get(), in.get(), in.getFloat());
        Path2D.Float path = new Path2D.Float(in.get(), 2);
        for (int segment = in.get(); segment != END; segment = in.get()) {
            switch (segment) {
                case PathIterator.SEG_MOVETO -> path.moveTo(in.getFloat(), in.getFloat());
                case PathIterator.SEG_LINETO -> path.lineTo(in.getFloat(), in.getFloat());
                case PathIterator.SEG_QUADTO -> path.quadTo(in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
                case PathIterator.SEG_CUBICTO ->
                    path.curveTo(
                            in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat(), in.getFloat());
                default -> path.closePath();
            }
        }
        path.trimToSize();
        return new DrawnShape(kind, path, colour, pen);
    }
}
