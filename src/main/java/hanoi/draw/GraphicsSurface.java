package hanoi.draw;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.util.HashMap;
import java.util.Map;

/** Draws with Java2D, on the screen or into an image. */
public final class GraphicsSurface implements Surface {
    private final Graphics2D graphics;
    private final Font plain;
    private final Font bold;
    /** By size, which is negative for bold. */
    private final Map<Double, Font> fonts = new HashMap<>();

    public GraphicsSurface(Graphics2D graphics, Font plain, Font bold) {
        this.graphics = graphics;
        this.plain = plain;
        this.bold = bold;
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        // With whole-pixel widths, a text's width would not grow in step with the zoom.
        graphics.setRenderingHint(RenderingHints.KEY_FRACTIONALMETRICS, RenderingHints.VALUE_FRACTIONALMETRICS_ON);
    }

    @Override
    public void fill(Shape shape, Color colour) {
        graphics.setColor(colour);
        graphics.fill(shape);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, boolean dashed) {
        graphics.setColor(colour);
        graphics.setStroke(new BasicStroke(
                (float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashed ? new float[] {4, 3} : null, 0));
        graphics.draw(shape);
    }

    @Override
    public void text(String text, double x, double baseline, Pen pen) {
        graphics.setColor(pen.colour());
        graphics.setFont(fontOf(pen));
        graphics.drawString(text, (float) x, (float) baseline);
    }

    @Override
    public double widthOf(String text, Pen pen) {
        return fontOf(pen)
                .getStringBounds(text, graphics.getFontRenderContext())
                .getWidth();
    }

    private Font fontOf(Pen pen) {
        return fonts.computeIfAbsent(
                pen.bold() ? -pen.size() : pen.size(),
                key -> (pen.bold() ? bold : plain).deriveFont((float) pen.size()));
    }
}
