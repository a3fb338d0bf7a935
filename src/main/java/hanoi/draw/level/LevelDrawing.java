package hanoi.draw.level;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.ShapeRun;
import hanoi.draw.Surface;
import hanoi.drawing.Drawing;
import hanoi.drawing.ShapeList;
import hanoi.explain.Level;
import hanoi.trace.Call;
import hanoi.trace.Position;
import java.awt.Color;
import java.awt.geom.Rectangle2D;
import java.util.List;

/** What one call draws, enlarged. Each smaller call's part has the colour of its card, and what the call draws itself has the text's. */
final class LevelDrawing {
    private static final double MIN_HEIGHT = 130;
    private static final double MAX_SCALE = 4;
    private static final double MARGIN = 6;

    private final Drawing drawing;
    private final Level level;
    private final ShapeList.Range shown;
    private final Rectangle2D box;
    private final double scale;
    private final double width;

    /** It takes the spare height, or more if that is too little. */
    LevelDrawing(Drawing drawing, LevelLayout.Scene scene, double width, double spare) {
        this.drawing = drawing;
        this.width = width;
        level = scene.level();
        ShapeList.Range part = drawing.partOf(level.call());
        int end = scene.hidesFuture() ? Math.min(part.to(), drawing.drawnAt(Position.of(scene.step()))) : part.to();
        // Of a call that clears the canvas, only what it leaves there is shown.
        shown = part.within(new ShapeList.Range(drawing.shapes().pageAt(end).from() + 1, Math.max(1, end)));
        box = drawing.shapes().boundsOf(shown);
        scale = Math.min(
                MAX_SCALE,
                Math.min(
                        (width - 2 * MARGIN) / box.getWidth(),
                        Math.max(MIN_HEIGHT, spare - 2 * MARGIN) / box.getHeight()));
    }

    double height() {
        return box.getWidth() < 0 ? 0 : box.getHeight() * scale + 2 * MARGIN;
    }

    void paint(Surface surface, Palette palette) {
        int at = shown.from();
        List<Call> calls = level.innerCalls();
        for (int i = 0; i < calls.size(); i++) {
            ShapeList.Range part = drawing.partOf(calls.get(i)).within(shown);
            paint(surface, new ShapeList.Range(at, part.from()), palette.of(ColourRole.TEXT));
            paint(surface, part, palette.of(LevelLayout.COLOURS.get(i % LevelLayout.COLOURS.size())));
            at = part.to();
        }
        paint(
                surface,
                new ShapeList.Range(at, shown.to()),
                palette.of(level.leftOut() > 0 ? ColourRole.OUTLINE : ColourRole.TEXT));
    }

    private void paint(Surface surface, ShapeList.Range range, Color colour) {
        if (!range.isEmpty() && height() > 0) {
            surface.shapes(new ShapeRun(
                    drawing.shapes(),
                    range,
                    width / 2 - box.getCenterX() * scale,
                    MARGIN - box.getY() * scale,
                    scale,
                    1,
                    colour));
        }
    }
}
