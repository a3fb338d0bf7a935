package hanoi.draw.level;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.draw.pegs.PegScene;
import hanoi.draw.pegs.PegsPainter;
import hanoi.explain.Level;
import hanoi.puzzle.Run;
import hanoi.trace.Call;
import java.awt.Color;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** One thing that a call does: its sentence, and then its array before and after, or the pegs as it leaves them. */
final class TaskCard {
    static final double TEXT_SIZE = 15;
    static final double LINE_HEIGHT = 20;

    private static final double PADDING = 5;
    private static final double INDENT = 14;
    private static final double CELL_HEIGHT = 22;
    private static final double MIN_CELL_WIDTH = 24;
    private static final double ARROW_ROOM = 30;
    private static final double PEGS_WIDTH = 170;
    private static final double PEGS_HEIGHT = 66;

    final Level.Task task;
    private final double width;
    private final Optional<PegScene> pegs;
    private final List<String> lines = new ArrayList<>();

    /** The changes that are drawn as cells. The others are in the lines. */
    private final List<Level.Changed> rows = new ArrayList<>();

    /** A task that {@code isDone} is told in full. Of any other, only its call is known yet. */
    TaskCard(Run run, Level.Task task, boolean isDone, double width, TextMeasurer measurer) {
        this.task = task;
        this.width = width;
        pegs = run.game()
                .filter(any -> isDone && width >= 2 * PEGS_WIDTH)
                .map(game -> PegScene.at(game, run.trace().stepAt(task.to())).withoutJob());
        TextStyle style = TextStyle.plain(TEXT_SIZE, Color.BLACK);
        double room = width - INDENT - PADDING - (pegs.isPresent() ? PEGS_WIDTH : 0);
        lines.addAll(measurer.wrapped(
                isDone ? task.inWords() : task.inner().map(Call::written).orElse("") + " …", room, style));
        for (Level.Changed changed : isDone && pegs.isEmpty() ? task.changes() : List.<Level.Changed>of()) {
            int cells =
                    cellsOf(changed.before()).size() + cellsOf(changed.after()).size();
            if (isFlat(changed.before())
                    && isFlat(changed.after())
                    && cells * cellWidth(changed, measurer) + ARROW_ROOM <= room) {
                rows.add(changed);
            } else if (!changed.before().equals(changed.after())) {
                lines.addAll(measurer.wrapped(
                        changed.name() + ": " + changed.before() + " becomes " + changed.after(), room, style));
            }
        }
    }

    private static boolean isFlat(String list) {
        return list.matches("\\[[-\\w., ]+]");
    }

    private static List<String> cellsOf(String list) {
        return List.of(list.replaceAll("^\\[|]$", "").split(", ", -1));
    }

    private static double cellWidth(Level.Changed changed, TextMeasurer measurer) {
        return Stream.of(changed.before(), changed.after())
                .flatMap(list -> cellsOf(list).stream())
                .mapToDouble(cell -> measurer.widthOf(cell, TextStyle.bold(TEXT_SIZE - 1, Color.BLACK)) + 8)
                .reduce(MIN_CELL_WIDTH, Math::max);
    }

    double height() {
        return Math.max(
                pegs.isPresent() ? PEGS_HEIGHT : 0,
                lines.size() * LINE_HEIGHT + rows.size() * (CELL_HEIGHT + 2) + 2 * PADDING);
    }

    void paint(Surface surface, Palette palette, Color colour, boolean isNow) {
        surface.fill(
                Shapes.rounded(new Rectangle2D.Double(0, 0, width, height()), 4),
                palette.of(isNow ? ColourRole.RUNNING : ColourRole.BACKGROUND));
        surface.fill(new Rectangle2D.Double(0, 0, 4, height()), colour);
        double y = (height() - lines.size() * LINE_HEIGHT - rows.size() * (CELL_HEIGHT + 2)) / 2;
        for (String line : lines) {
            surface.textLeft(
                    line, INDENT, y + LINE_HEIGHT / 2, TextStyle.plain(TEXT_SIZE, palette.of(ColourRole.TEXT)));
            y += LINE_HEIGHT;
        }
        for (Level.Changed changed : rows) {
            paintRow(surface.at(INDENT, y + 1, 1), palette, changed);
            y += CELL_HEIGHT + 2;
        }
        pegs.ifPresent(scene -> new PegsPainter(
                        surface.at(width - PEGS_WIDTH, 0, 0.6), palette, PEGS_WIDTH / 0.6, PEGS_HEIGHT / 0.6, scene)
                .paint(scene, 1));
    }

    private static void paintRow(Surface surface, Palette palette, Level.Changed changed) {
        double cell = cellWidth(changed, surface);
        List<String> before = cellsOf(changed.before());
        List<String> after = cellsOf(changed.after());
        double end = before.size() * cell;
        Color muted = palette.of(ColourRole.MUTED);
        surface.stroke(Shapes.line(end + 6, CELL_HEIGHT / 2, end + ARROW_ROOM - 10, CELL_HEIGHT / 2), muted, 1.5);
        surface.fill(
                Shapes.arrowHead(
                        new Point2D.Double(end, CELL_HEIGHT / 2),
                        new Point2D.Double(end + ARROW_ROOM - 8, CELL_HEIGHT / 2),
                        8),
                muted);
        for (int i = 0; i < before.size() + after.size(); i++) {
            boolean isAfter = i >= before.size();
            int index = isAfter ? i - before.size() : i;
            boolean differs = index >= Math.min(before.size(), after.size())
                    || !before.get(index).equals(after.get(index));
            Rectangle2D box = new Rectangle2D.Double(i * cell + (isAfter ? ARROW_ROOM : 0), 0, cell, CELL_HEIGHT);
            surface.fill(box, palette.of(differs ? ColourRole.SELECTION : ColourRole.SURFACE));
            surface.stroke(box, palette.of(ColourRole.OUTLINE), 1);
            surface.textCentred(
                    (isAfter ? after : before).get(index),
                    box.getCenterX(),
                    box.getCenterY(),
                    new TextStyle(TEXT_SIZE - 1, differs, palette.of(ColourRole.TEXT)));
        }
    }
}
