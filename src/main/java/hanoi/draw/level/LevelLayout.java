package hanoi.draw.level;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.explain.Explanation;
import hanoi.explain.Level;
import hanoi.puzzle.Run;
import hanoi.trace.Call;
import java.awt.Color;
import java.awt.geom.Dimension2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/** One level of a run, laid out for a width. Painting and clicking share it. */
public final class LevelLayout {
    /** Each smaller call has the next of these. */
    public static final List<ColourRole> COLOURS =
            List.of(ColourRole.ACCENT, ColourRole.STRING, ColourRole.KEYWORD, ColourRole.FROM, ColourRole.VIA);

    private static final double MARGIN = 12;
    private static final double GAP = 4;
    private static final double MIN_WIDTH = 460;
    private static final double MIN_WIDTH_OF_TWO_COLUMNS = 620;

    /**
     * What is shown.
     *
     * @param hidesFuture whether nothing after the step may be told
     */
    public record Scene(Run run, Explanation whole, Level level, BigInteger step, boolean hidesFuture) {}

    private final List<BiConsumer<Surface, Palette>> painters = new ArrayList<>();
    private final Map<Rectangle2D, Call> links = new LinkedHashMap<>();
    private final TextMeasurer measurer;
    private double left = MARGIN;
    private double columnWidth;
    private double y = GAP;
    private double height;

    /** A layout, and how much it is to be enlarged. */
    public record Fitted(LevelLayout layout, double scale) {}

    /** The largest that fits, in one column or in two. If none does, the smallest. */
    public static Fitted fit(Scene scene, Dimension2D room, double least, double most, TextMeasurer measurer) {
        for (double scale = most; ; scale = Math.max(least, scale * 0.94)) {
            double width = room.getWidth() / scale;
            LevelLayout layout = new LevelLayout(scene, width, room.getHeight() / scale, false, measurer);
            if (layout.height * scale > room.getHeight() && width >= MIN_WIDTH_OF_TWO_COLUMNS && !scene.hidesFuture()) {
                layout = new LevelLayout(scene, width, room.getHeight() / scale, true, measurer);
            }
            if (scale <= least || (layout.height * scale <= room.getHeight() && width >= MIN_WIDTH)) {
                return new Fitted(layout, scale);
            }
        }
    }

    private LevelLayout(Scene scene, double width, double room, boolean hasTwoColumns, TextMeasurer measurer) {
        this.measurer = measurer;

        columnWidth = hasTwoColumns ? width * 0.36 - MARGIN : width - 2 * MARGIN;
        if (!scene.hidesFuture()) {
            addHeading(Explanation.QUESTIONS.get(0));
            scene.whole().whereItStops().forEach(way -> addText(way, false, ColourRole.TEXT));
            addHeading(Explanation.QUESTIONS.get(1));
            Rectangle2D smaller = addText(scene.whole().whatGetsSmaller(), false, ColourRole.TEXT);
            scene.whole()
                    .counterexample()
                    .ifPresent(call -> links.put(smaller, scene.run().trace().call(call.caller())));
        }
        if (hasTwoColumns) {
            addCaveat();
            height = y;
            y = GAP;
            left += columnWidth + 2 * MARGIN;
            columnWidth = width - left - MARGIN;
        }
        addHeading(scene.hidesFuture() ? Explanation.WHAT_IS_LEFT : Explanation.QUESTIONS.get(2));
        addTasks(scene);
        double spare = room - y - 3 * GAP - (hasTwoColumns ? 0 : TaskCard.LINE_HEIGHT + GAP);
        scene.run().drawing().ifPresent(drawing -> addDrawing(new LevelDrawing(drawing, scene, columnWidth, spare)));
        if (!hasTwoColumns && !scene.hidesFuture()) {
            addCaveat();
        }
        height = Math.max(height, y) + GAP;
    }

    private void addDrawing(LevelDrawing drawing) {
        Point2D at = new Point2D.Double(left, y + GAP);
        painters.add((surface, palette) -> drawing.paint(surface.at(at.getX(), at.getY(), 1), palette));
        y += drawing.height() + GAP;
    }

    private void addCaveat() {
        y += GAP;
        addText(Explanation.ONLY_THIS_RUN, false, ColourRole.MUTED);
    }

    private void addHeading(String text) {
        y += y > GAP ? 2 * GAP : 0;
        addText(text, true, ColourRole.TEXT);
        y += 2;
    }

    private Rectangle2D addText(String text, boolean isBold, ColourRole colour) {
        double top = y;
        double size = colour == ColourRole.MUTED ? TaskCard.TEXT_SIZE - 2 : TaskCard.TEXT_SIZE;
        for (String line : measurer.wrapped(text, columnWidth, new TextStyle(size, isBold, Color.BLACK))) {
            Point2D at = new Point2D.Double(left, y + TaskCard.LINE_HEIGHT / 2);
            painters.add((surface, palette) ->
                    surface.textLeft(line, at.getX(), at.getY(), new TextStyle(size, isBold, palette.of(colour))));
            y += TaskCard.LINE_HEIGHT;
        }
        return new Rectangle2D.Double(left, top, columnWidth, y - top);
    }

    private void addTasks(Scene scene) {
        Level level = scene.level();
        int calls = 0;
        for (Level.Task task : level.tasks()) {
            boolean isDone = !scene.hidesFuture() || task.to().compareTo(scene.step()) <= 0;
            if (!isDone && (task.inner().isEmpty() || task.from().compareTo(scene.step()) > 0)) {
                break;
            }
            TaskCard card = new TaskCard(scene.run(), task, isDone, columnWidth, measurer);
            Rectangle2D box = new Rectangle2D.Double(left, y, columnWidth, card.height());
            ColourRole colour = task.inner().isPresent() ? COLOURS.get(calls++ % COLOURS.size()) : ColourRole.OUTLINE;
            boolean isNow = task.to().equals(scene.step())
                    && (task.inner().isPresent() || task.changes().isEmpty());
            painters.add((surface, palette) ->
                    card.paint(surface.at(box.getX(), box.getY(), 1), palette, palette.of(colour), isNow));
            task.inner().ifPresent(inner -> links.put(box, inner));
            y += card.height() + GAP;
        }
        if (!scene.hidesFuture() || level.call().lastStep().compareTo(scene.step()) <= 0) {
            level.leftOutInWords().ifPresent(words -> addText(words, false, ColourRole.TEXT));
            addText(
                    (level.innerCalls().isEmpty() ? "It makes no call. " : "So ") + level.working(),
                    true,
                    ColourRole.TEXT);
        }
    }

    public double height() {
        return height;
    }

    /** The call that a click here goes into. */
    public Optional<Call> callAt(Point2D point) {
        return links.entrySet().stream()
                .filter(link -> link.getKey().contains(point))
                .map(Map.Entry::getValue)
                .findFirst();
    }

    public void paint(Surface surface, Palette palette) {
        painters.forEach(painter -> painter.accept(surface, palette));
    }
}
