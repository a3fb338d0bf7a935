package hanoi.recorder.child.screen;

import static java.util.Objects.requireNonNull;

import hanoi.drawing.DrawnShape;
import hanoi.values.ValueText;
import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Composite;
import java.awt.Font;
import java.awt.Graphics;
import java.awt.Paint;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Area;
import java.awt.geom.NoninvertibleTransformException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@link Graphics2D} that a program gets. It turns all that is drawn into shapes on its {@link Page}. */
final class RecordingGraphics extends BasicGraphics {
    /** Java 2D draws a thinner line one pixel wide, unless it smooths it. */
    private static final float THINNEST = 1;

    final Page page;
    private final AffineTransform transform = new AffineTransform();
    private final RenderingHints hints = new RenderingHints(null);
    private Color colour = Color.BLACK;
    private Color background;
    private Stroke stroke = new BasicStroke();
    private float opacity = 1;
    /** Null for the usual font, which is slow to load. */
    private @Nullable Font font;
    /** In the page's coordinates. */
    private @Nullable Shape clip;

    RecordingGraphics(Page page, Color background) {
        this.page = page;
        this.background = background;
    }

    @Override
    public void fill(Shape shape) {
        fill(shape, DrawnShape.Kind.FIGURE);
    }

    @Override
    void fillText(Shape outline) {
        fill(outline, DrawnShape.Kind.TEXT);
    }

    private void fill(Shape shape, DrawnShape.Kind kind) {
        if (page.screen.log.takesShapes()) {
            page.add(new DrawnShape(kind, onPage(shape), ink(), null), clip);
        }
    }

    @Override
    public void draw(Shape shape) {
        draw(shape, 0);
    }

    @Override
    void drawOnPixels(Shape shape) {
        boolean isExact = RenderingHints.VALUE_STROKE_PURE.equals(hints.get(RenderingHints.KEY_STROKE_CONTROL));
        draw(shape, isExact ? 0 : 0.5);
    }

    private void draw(Shape shape, double shift) {
        if (!page.screen.log.takesShapes()) {
            return;
        }
        int stretching = AffineTransform.TYPE_GENERAL_SCALE | AffineTransform.TYPE_GENERAL_TRANSFORM;
        double scale = Math.sqrt(Math.abs(transform.getDeterminant()));
        DrawnShape drawn;
        if (stroke instanceof BasicStroke pen
                && pen.getDashArray() == null
                && (pen.getLineWidth() == 0 || (transform.getType() & stretching) == 0)) {
            float width = (float) (pen.getLineWidth() * scale);
            boolean isSmooth = RenderingHints.VALUE_ANTIALIAS_ON.equals(hints.get(RenderingHints.KEY_ANTIALIASING));
            width = isSmooth && width > 0 ? width : Math.max(THINNEST, width);
            BasicStroke scaled =
                    new BasicStroke(width, pen.getEndCap(), pen.getLineJoin(), Math.max(1, pen.getMiterLimit()));
            drawn = new DrawnShape(DrawnShape.Kind.FIGURE, onPage(shape), ink(), scaled);
        } else {
            drawn = new DrawnShape(DrawnShape.Kind.FIGURE, onPage(stroke.createStrokedShape(shape)), ink(), null);
        }
        page.add(shift == 0 ? drawn : drawn.at(shift, shift, 1), clip);
    }

    @Override
    public void clearRect(int x, int y, int width, int height) {
        clear(new Rectangle(x, y, width, height), background);
    }

    /** Returns whether that has cleared the whole page. */
    boolean clear(Rectangle area, Color with) {
        return page.add(new DrawnShape(DrawnShape.Kind.CLEARED, onPage(area), with, null), clip);
    }

    private Shape onPage(Shape shape) {
        return transform.createTransformedShape(shape);
    }

    private Color ink() {
        return opacity == 1
                ? colour
                : new Color(
                        colour.getRed(), colour.getGreen(), colour.getBlue(), Math.round(colour.getAlpha() * opacity));
    }

    @Override
    public Graphics create() {
        RecordingGraphics copy = new RecordingGraphics(page, background);
        copy.transform.setTransform(transform);
        copy.hints.add(hints);
        copy.colour = colour;
        copy.stroke = stroke;
        copy.font = font;
        copy.clip = clip;
        copy.opacity = opacity;
        return copy;
    }

    @Override
    public Color getColor() {
        return colour;
    }

    @Override
    public void setColor(@Nullable Color next) {
        colour = next == null ? colour : next;
    }

    @Override
    public Paint getPaint() {
        return colour;
    }

    @Override
    public void setPaint(@Nullable Paint paint) {
        if (paint != null && !(paint instanceof Color)) {
            throw Screen.lacks(paint.getClass().getSimpleName());
        }
        setColor((Color) paint);
    }

    @Override
    public Color getBackground() {
        return background;
    }

    @Override
    public void setBackground(Color next) {
        background = next;
    }

    @Override
    public Stroke getStroke() {
        return stroke;
    }

    @Override
    public void setStroke(Stroke next) {
        stroke = requireNonNull(next);
    }

    @Override
    public Font getFont() {
        return font == null ? new Font(Font.DIALOG, Font.PLAIN, 12) : font;
    }

    @Override
    public void setFont(@Nullable Font next) {
        font = next == null ? font : next;
    }

    @Override
    public Composite getComposite() {
        return AlphaComposite.SrcOver.derive(opacity);
    }

    @Override
    public void setComposite(Composite composite) {
        if (!(composite instanceof AlphaComposite alpha) || alpha.getRule() != AlphaComposite.SRC_OVER) {
            throw Screen.lacks("setComposite with another rule than SRC_OVER");
        }
        opacity = alpha.getAlpha();
    }

    @Override
    public AffineTransform getTransform() {
        return new AffineTransform(transform);
    }

    @Override
    public void setTransform(AffineTransform next) {
        transform.setTransform(next);
    }

    @Override
    public void transform(AffineTransform more) {
        transform.concatenate(more);
    }

    @Override
    public @Nullable Shape getClip() {
        try {
            return transform.createInverse().createTransformedShape(clip == null ? page.area : clip);
        } catch (NoninvertibleTransformException allIsFlat) {
            return null;
        }
    }

    @Override
    public void setClip(@Nullable Shape next) {
        clip = next == null ? null : onPage(next);
    }

    @Override
    public void clip(Shape more) {
        Area both = new Area(onPage(more));
        both.intersect(new Area(clip == null ? page.area : clip));
        clip = both.isRectangular() ? both.getBounds2D() : both;
    }

    @Override
    public void setRenderingHint(RenderingHints.Key key, Object value) {
        hints.put(key, value);
    }

    @Override
    public @Nullable Object getRenderingHint(RenderingHints.Key key) {
        return hints.get(key);
    }

    @Override
    public void setRenderingHints(Map<?, ?> all) {
        hints.clear();
        hints.putAll(all);
    }

    @Override
    public void addRenderingHints(Map<?, ?> more) {
        hints.putAll(more);
    }

    @Override
    public RenderingHints getRenderingHints() {
        return (RenderingHints) hints.clone();
    }

    @Override
    public String toString() {
        return ValueText.GRAPHICS;
    }
}
