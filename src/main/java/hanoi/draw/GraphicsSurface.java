package hanoi.draw;

import hanoi.drawing.DrawnShape;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.HashMap;
import java.util.Map;

/** Draws with Java2D, on the screen or into an image. */
public final class GraphicsSurface implements Surface {
    private static final double MIN_SHARP_WIDTH = 20;

    private final Graphics2D graphics;
    private final Font plain;
    private final Font bold;
    /** The cached fonts, keyed by size. A negative size means bold. */
    private final Map<Double, Font> fonts = new HashMap<>();

    public GraphicsSurface(Graphics2D graphics, Font plain, Font bold) {
        this.graphics = graphics;
        this.plain = plain;
        this.bold = bold;

        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        // With whole-pixel widths, a text's width would not grow in step with the zoom.
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    @Override
    public void fill(Shape shape, Color colour) {
        graphics.setColor(colour);
        smooth(!isLongAndSquare(shape));
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, boolean dashed) {
        graphics.setColor(colour);
        boolean sharp = isLongAndSquare(shape);
        smooth(!sharp);
        // In whole pixels, or a sharp line's thickness would depend on where it falls.
        double scale = graphics.getTransform().getScaleX();
        float thickness = (float) (sharp ? Math.max(1, Math.round(width * scale)) / scale : width);
        float[] dashes = dashed ? new float[] {4, 3} : null;
        graphics.setStroke(new BasicStroke(thickness, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
        graphics.draw(shape);
    }

    @Override
    public void shape(DrawnShape shape) {
        smooth(shape.kind() != DrawnShape.Kind.BACKGROUND);
        shape.paint(graphics);
    }

    @Override
    public void shapes(ShapeRun run) {
        if (run.range().to() - run.range().from() < ShapeLayers.MIN_SHAPES) {
            run.forEach(this::shape);
        } else {
            ShapeLayers.paint(run, graphics);
        }
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        graphics.setColor(style.colour());
        graphics.setFont(fontOf(style));
        graphics.drawString(text, (float) x, (float) baseline);
    }

    @Override
    public double widthOf(String text, TextStyle style) {
        return fontOf(style)
                .getStringBounds(text, graphics.getFontRenderContext())
                .getWidth();
    }

    private void smooth(boolean on) {
        graphics.setRenderingHint(
                RenderingHints.KEY_ANTIALIASING,
                on ? RenderingHints.VALUE_ANTIALIAS_ON : RenderingHints.VALUE_ANTIALIAS_OFF);
    }

    /** Smoothing is slow, and only blurs a long shape whose edges are all level or upright. */
    private static boolean isLongAndSquare(Shape shape) {
        if (shape.getBounds2D().getWidth() < MIN_SHARP_WIDTH) {
            return false;
        }
        double[] point = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int kind = path.currentSegment(point);
            if (kind == PathIterator.SEG_CUBICTO
                    || kind == PathIterator.SEG_QUADTO
                    || (kind == PathIterator.SEG_LINETO && point[0] != x && point[1] != y)) {
                return false;
            }
            x = point[0];
            y = point[1];
        }
        return true;
    }

    private Font fontOf(TextStyle style) {
        return fonts.computeIfAbsent(
                style.bold() ? -style.size() : style.size(),
                key -> (style.bold() ? bold : plain).deriveFont((float) style.size()));
    }
}
