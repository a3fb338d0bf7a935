package hanoi.ui.look;

import hanoi.draw.GraphicsSurface;
import hanoi.draw.ShapeRun;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.drawing.DrawnShape;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;
import java.util.HashMap;
import java.util.Map;
import javax.swing.Timer;

/**
 * Draws on the screen. Anti-aliasing the tree's boxes is the slowest part of a repaint, and most boxes are alike. So
 * each kind is drawn once into an image, which is then copied to the nearest pixel.
 */
record ScreenSurface(Graphics2D graphics, Surface plain) implements Surface {

    // In pixels. Half a pixel's shift would show in a pile of thinner boxes, and larger ones are few.
    private static final int MIN_HEIGHT = 24;
    private static final int MAX_AREA = 20_000;
    private static final double FILLED = 0;

    private static final int CACHE_MILLIS = 3000;

    private static final Map<CachedBox, BufferedImage> CACHE = new HashMap<>();

    /** A box at the origin, and how it is drawn. */
    private record CachedBox(RoundRectangle2D box, double scale, Color colour, double lineWidth, boolean dashed) {
        int margin() {
            return (int) Math.ceil(lineWidth * scale / 2) + 1;
        }

        BufferedImage draw() {
            BufferedImage image = new BufferedImage(
                    (int) (box.getWidth() * scale) + 2 * margin(),
                    (int) (box.getHeight() * scale) + 2 * margin(),
                    BufferedImage.TYPE_INT_ARGB);
            Graphics2D own = image.createGraphics();
            own.translate(margin(), margin());
            own.scale(scale, scale);
            drawOn(new GraphicsSurface(own, own.getFont(), own.getFont()), box, colour, lineWidth, dashed);
            own.dispose();
            return image;
        }
    }

    @Override
    public void fill(Shape shape, Color colour) {
        draw(shape, colour, FILLED, false);
    }

    @Override
    public void stroke(Shape shape, Color colour, double width, boolean dashed) {
        draw(shape, colour, width, dashed);
    }

    @Override
    public void shape(DrawnShape shape) {
        plain.shape(shape);
    }

    @Override
    public void shapes(ShapeRun run) {
        plain.shapes(run);
    }

    @Override
    public void text(String text, double x, double baseline, TextStyle style) {
        plain.text(text, x, baseline, style);
    }

    @Override
    public double widthOf(String text, TextStyle style) {
        return plain.widthOf(text, style);
    }

    private void draw(Shape shape, Color colour, double lineWidth, boolean dashed) {
        AffineTransform toPixels = graphics.getTransform();
        double scale = toPixels.getScaleX();
        if (!(shape instanceof RoundRectangle2D box)
                || (box.getHeight() * scale < MIN_HEIGHT && !isOnWholePixels(box, toPixels))
                || box.getWidth() < box.getHeight() / 2
                || box.getWidth() * box.getHeight() * scale * scale > MAX_AREA) {
            drawOn(plain, shape, colour, lineWidth, dashed);
            return;
        }

        CachedBox key = new CachedBox(
                new RoundRectangle2D.Double(
                        0, 0, box.getWidth(), box.getHeight(), box.getArcWidth(), box.getArcHeight()),
                scale,
                colour,
                lineWidth,
                dashed);
        if (CACHE.isEmpty()) {
            // Clear the cache soon, so that it does not grow during a long run.
            Timer forget = new Timer(CACHE_MILLIS, event -> CACHE.clear());
            forget.setRepeats(false);
            forget.start();
        }
        Point2D corner = toPixels.transform(new Point2D.Double(box.getX(), box.getY()), null);
        graphics.setTransform(new AffineTransform());
        graphics.drawImage(
                CACHE.computeIfAbsent(key, CachedBox::draw),
                (int) Math.round(corner.getX()) - key.margin(),
                (int) Math.round(corner.getY()) - key.margin(),
                null);
        graphics.setTransform(toPixels);
    }

    /** Whether the box's corner is on a whole pixel, so that its cached image is copied without any shift. */
    private static boolean isOnWholePixels(RoundRectangle2D box, AffineTransform toPixels) {
        Point2D corner = toPixels.transform(new Point2D.Double(box.getX(), box.getY()), null);
        return corner.getX() == Math.rint(corner.getX()) && corner.getY() == Math.rint(corner.getY());
    }

    private static void drawOn(Surface surface, Shape shape, Color colour, double lineWidth, boolean dashed) {
        if (lineWidth == FILLED) {
            surface.fill(shape, colour);
        } else {
            surface.stroke(shape, colour, lineWidth, dashed);
        }
    }
}
