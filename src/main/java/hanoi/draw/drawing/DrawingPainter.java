package hanoi.draw.drawing;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.ShapeRun;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.Theme;
import hanoi.drawing.DrawnShape;
import hanoi.drawing.ShapeList;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.OptionalInt;

/** Paints a {@link DrawingScene} as large as it fits. The program's canvas keeps its own colours in every theme. */
public final class DrawingPainter {
    private static final double MARGIN = 4;
    private static final double CUT_NOTICE_HEIGHT = 18;
    /** How much is seen of a shape that is still to come, of one that the marked call is about to draw, and of those of other calls. */
    private static final double TO_COME = 0.16;

    private static final double ABOUT_TO_COME = 0.38;
    private static final double OF_OTHERS = 0.55;
    private static final double REACH = 4;

    private final DrawingScene scene;
    private final ShapeList shapes;
    private final Rectangle2D canvas;
    private final double scale;
    private final double height;

    public DrawingPainter(DrawingScene scene, double width, double height) {
        this.scene = scene;
        this.height = height;
        shapes = scene.drawing().shapes();
        Rectangle2D own = scene.background().path().getBounds2D();
        double room = height - (scene.drawing().isCut() ? CUT_NOTICE_HEIGHT : 0);
        scale = Math.max(0.01, Math.min((width - 2 * MARGIN) / own.getWidth(), (room - 2 * MARGIN) / own.getHeight()));
        canvas = Shapes.centred(width / 2, room / 2, own.getWidth() * scale, own.getHeight() * scale);
    }

    public void paint(Surface surface, Palette palette) {
        Color background = scene.background().colour();
        surface.shape(new DrawnShape(DrawnShape.Kind.BACKGROUND, canvas, background, null));
        ShapeList.Range all = scene.visible();
        ShapeList.Range past = new ShapeList.Range(0, scene.drawn()).within(all);
        ShapeList.Range future = new ShapeList.Range(past.to(), all.to());
        ShapeList.Range part = scene.part().orElse(all).within(all);
        paint(surface, past, 1);
        if (!past.isEmpty() && !part.within(past).equals(past)) {
            int veil = (int) (255 * (1 - OF_OTHERS));
            surface.shape(new DrawnShape(
                    DrawnShape.Kind.BACKGROUND,
                    canvas,
                    new Color(background.getRed(), background.getGreen(), background.getBlue(), veil),
                    null));
            paint(surface, part.within(past), 1);
        }
        ShapeList.Range soon =
                scene.part().isPresent() ? part.within(future) : new ShapeList.Range(future.from(), future.from());
        paint(surface, new ShapeList.Range(future.from(), soon.from()), TO_COME);
        paint(surface, soon, ABOUT_TO_COME);
        paint(surface, new ShapeList.Range(soon.to(), future.to()), TO_COME);
        surface.stroke(canvas, palette.of(ColourRole.BORDER), 1);
        if (scene.part().isPresent()) {
            paintFrameAround(
                    part,
                    surface,
                    (Palette.textOn(background).equals(Color.WHITE) ? Theme.DARK : Theme.LIGHT).palette());
        }
        if (scene.drawing().isCut()) {
            surface.textCentred(
                    "The program draws more. That is past the limit.",
                    canvas.getCenterX(),
                    height - CUT_NOTICE_HEIGHT / 2,
                    TextStyle.plain(12, palette.of(ColourRole.MUTED)));
        }
    }

    private void paint(Surface surface, ShapeList.Range range, double opacity) {
        if (!range.isEmpty()) {
            surface.shapes(new ShapeRun(shapes, range, canvas.getX(), canvas.getY(), scale, opacity, null));
        }
    }

    private void paintFrameAround(ShapeList.Range part, Surface surface, Palette palette) {
        Rectangle2D box = shapes.boundsOf(part);
        if (box.getWidth() >= 0) {
            Rectangle2D shown = new Rectangle2D.Double(
                    canvas.getX() + box.getX() * scale,
                    canvas.getY() + box.getY() * scale,
                    box.getWidth() * scale,
                    box.getHeight() * scale);
            surface.stroke(
                    Shapes.rounded(Shapes.grow(shown, 3), 5),
                    palette.of(scene.isPointedAt() ? ColourRole.ACCENT : ColourRole.RUNNING_MARK),
                    2);
        }
    }

    /** The number of the shape at a point. One that is right under it comes before one that is near. */
    public OptionalInt shapeAt(Point2D point) {
        double x = (point.getX() - canvas.getX()) / scale;
        double y = (point.getY() - canvas.getY()) / scale;
        OptionalInt under = shapes.figureAt(scene.visible(), x, y, 0.5 / scale);
        return under.isPresent() ? under : shapes.figureAt(scene.visible(), x, y, REACH / scale);
    }
}
