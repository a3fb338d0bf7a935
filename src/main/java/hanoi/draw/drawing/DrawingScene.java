package hanoi.draw.drawing;

import hanoi.drawing.Drawing;
import hanoi.drawing.DrawnShape;
import hanoi.drawing.ShapeList;
import hanoi.puzzle.Run;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Position;
import java.awt.Dimension;
import java.awt.geom.Rectangle2D;
import java.util.Optional;

/**
 * A drawing at one place in its run.
 *
 * @param drawn how many of its shapes have been drawn
 * @param part the shapes of the call that stands out, or empty if none does
 * @param isPointedAt false if that is the running call
 */
public record DrawingScene(
        Drawing drawing, int drawn, Optional<ShapeList.Range> part, boolean isPointedAt, boolean hidesFuture) {
    /** The running call stands out. At the last step nothing does, so that the picture has its own colours. */
    public static DrawingScene at(Run run, Position position, Call running, boolean hidesFuture) {
        Drawing drawing = run.drawing().orElseThrow();
        boolean isOver =
                running.isMain() || position.step().compareTo(run.trace().steps()) >= 0;
        return new DrawingScene(
                drawing,
                drawing.drawnAt(position),
                isOver ? Optional.empty() : Optional.of(drawing.partOf(running)),
                false,
                hidesFuture);
    }

    public static DrawingScene finished(Drawing drawing) {
        return new DrawingScene(drawing, drawing.shapes().size(), Optional.empty(), false, false);
    }

    public DrawingScene pointingAt(Call call) {
        return new DrawingScene(drawing, drawn, Optional.of(drawing.partOf(call)), true, hidesFuture);
    }

    /** The shapes that are on show, faint or not, after their background. */
    public ShapeList.Range visible() {
        ShapeList.Range page = drawing.shapes().pageAt(drawn);
        return new ShapeList.Range(page.from() + 1, hidesFuture ? Math.max(page.from() + 1, drawn) : page.to());
    }

    /** A size with the canvas's own proportions. */
    public Dimension sizeWithin(double width, double height) {
        Rectangle2D canvas = background().path().getBounds2D();
        double scale = Math.min(width / canvas.getWidth(), height / canvas.getHeight());
        return new Dimension(
                (int) Math.max(20, canvas.getWidth() * scale), (int) Math.max(20, canvas.getHeight() * scale));
    }

    DrawnShape background() {
        return drawing.shapes().get(visible().from() - 1);
    }

    public String description() {
        int figures = drawing.shapes().figuresIn(new ShapeList.Range(0, drawn));
        if (hidesFuture) {
            return Numbers.plural(figures, "shape") + " so far";
        }
        return Numbers.withCommas(figures) + " of " + (drawing.isCut() ? "the first " : "")
                + Numbers.plural(drawing.shapes().figures(), "shape");
    }
}
