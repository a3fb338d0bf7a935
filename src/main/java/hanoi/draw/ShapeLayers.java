package hanoi.draw;

import hanoi.drawing.ShapeList;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Paints a large drawing quickly. Each block of shapes is painted once into an image just large enough for it. Any range
 * of shapes is then a row of those images, with a few single shapes at its two ends.
 */
final class ShapeLayers {
    private static final int BLOCK = 64;

    /** A row of blocks has an image too, so that a long range needs few. */
    private static final int ROW = 32 * BLOCK;

    /** With fewer shapes, images save nothing. */
    static final int MIN_SHAPES = 6 * BLOCK;

    /** For one drawing at one scale: 64 MB. Past it, blocks are painted shape by shape. */
    private static final long MAX_PIXELS = 16_000_000;

    /** The Drawing pane and One level show a drawing at two scales. */
    private static final int MAX_SCALES = 2;

    private static final Map<ShapeList, Deque<ShapeLayers>> KEPT = new WeakHashMap<>();

    private record Layer(Rectangle place, BufferedImage image) {}

    private final double scale;
    private final Map<ShapeList.Range, Layer> layers = new HashMap<>();
    private long pixels;

    private ShapeLayers(double scale) {
        this.scale = scale;
    }

    static synchronized void paint(ShapeRun run, Graphics2D graphics) {
        AffineTransform toPixels = graphics.getTransform();
        double scale = run.scale() * toPixels.getScaleX();
        Deque<ShapeLayers> kept = KEPT.computeIfAbsent(run.shapes(), any -> new ArrayDeque<>());
        ShapeLayers layers =
                kept.stream().filter(each -> each.scale == scale).findFirst().orElseGet(() -> new ShapeLayers(scale));
        kept.remove(layers);
        kept.addFirst(layers);
        if (kept.size() > MAX_SCALES) {
            kept.removeLast();
        }
        Point2D origin = toPixels.transform(new Point2D.Double(run.x(), run.y()), null);
        Graphics2D plain = (Graphics2D) graphics.create();
        plain.setTransform(AffineTransform.getTranslateInstance(Math.rint(origin.getX()), Math.rint(origin.getY())));
        plain.setComposite(AlphaComposite.SrcOver.derive((float) run.opacity()));
        if (run.tint() == null && run.opacity() == 1) {
            layers.paintRange(run.shapes(), run.range(), plain);
        } else {
            layers.paintAsOne(run.shapes(), run.range(), run.tint(), plain);
        }
        plain.dispose();
    }

    /** Many faint shapes on top of each other would add up to a strong one, so they are made faint together. */
    private void paintAsOne(ShapeList shapes, ShapeList.Range range, @Nullable Color tint, Graphics2D graphics) {
        Rectangle place = placeOf(shapes, range);
        BufferedImage image = imageOf(place, own -> {
            paintRange(shapes, range, own);
            if (tint != null) {
                own.setComposite(AlphaComposite.SrcIn);
                own.setColor(tint);
                own.fill(place);
            }
        });
        graphics.drawImage(image, place.x, place.y, null);
    }

    private void paintRange(ShapeList shapes, ShapeList.Range range, Graphics2D graphics) {
        paintInParts(shapes, range, ROW, graphics);
    }

    private void paintInParts(ShapeList shapes, ShapeList.Range range, int size, Graphics2D graphics) {
        int at = range.from();
        while (at < range.to()) {
            ShapeList.Range part = new ShapeList.Range(at, Math.min(range.to(), at - at % size + size));
            Consumer<Graphics2D> painter =
                    size == ROW ? on -> paintInParts(shapes, part, BLOCK, on) : on -> paintSingly(shapes, part, on);
            Layer layer = part.to() - at == size ? layerOf(shapes, part, painter) : null;
            if (layer == null) {
                painter.accept(graphics);
            } else {
                graphics.drawImage(layer.image, layer.place.x, layer.place.y, null);
            }
            at = part.to();
        }
    }

    private @Nullable Layer layerOf(ShapeList shapes, ShapeList.Range part, Consumer<Graphics2D> painter) {
        if (!layers.containsKey(part) && pixels < MAX_PIXELS) {
            Rectangle place = placeOf(shapes, part);
            pixels += (long) place.width * place.height;
            layers.put(part, new Layer(place, imageOf(place, painter)));
        }
        return layers.get(part);
    }

    /** With room for the corners of a thick line. */
    private Rectangle placeOf(ShapeList shapes, ShapeList.Range range) {
        Rectangle2D box = shapes.boundsOf(range);
        BasicStroke pen = shapes.get(range.from()).pen();
        double margin = 2 + (pen == null ? 0 : 2 * pen.getLineWidth() * scale);
        return Shapes.grow(
                        new Rectangle2D.Double(
                                box.getX() * scale,
                                box.getY() * scale,
                                Math.max(0, box.getWidth()) * scale,
                                Math.max(0, box.getHeight()) * scale),
                        margin)
                .getBounds();
    }

    private static BufferedImage imageOf(Rectangle place, Consumer<Graphics2D> painter) {
        BufferedImage image = new BufferedImage(place.width, place.height, BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        graphics.translate(-place.x, -place.y);
        painter.accept(graphics);
        graphics.dispose();
        return image;
    }

    private void paintSingly(ShapeList shapes, ShapeList.Range range, Graphics2D graphics) {
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        new ShapeRun(shapes, range, 0, 0, scale, 1, null).forEach(shape -> shape.paint(graphics));
    }
}
