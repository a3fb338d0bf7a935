package hanoi.draw.tree;

import static java.math.BigInteger.ONE;

import hanoi.draw.ColourRole;
import hanoi.draw.Legend;
import hanoi.draw.Palette;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.puzzle.Game;
import hanoi.puzzle.Run;
import hanoi.text.Numbers;
import hanoi.trace.Call;
import hanoi.trace.Printed;
import hanoi.trace.Trace;
import hanoi.values.ValueText;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Paints a laid-out recursion tree. The four kinds of call differ in shape as well as colour: a finished one has a thin edge, a live one a heavy edge, the running one a pointer, and a future one a dashed edge.
 */
public record TreePainter(Surface surface, Palette palette, Run run) {
    public static final double LEGEND_HEIGHT = 22;
    private static final double RADIUS = 6;

    public void paint(TreeLayout layout) {
        paint(layout, Optional.empty());
    }

    /** Paints the tree. If a helper method is running, its caller is drawn as waiting, with the helper's name beside it. */
    public void paint(TreeLayout layout, Optional<String> helper) {
        // Paint the live path last, so that it is on top where edges overlap.
        for (CallState progress : List.of(CallState.FUTURE, CallState.FINISHED, CallState.LIVE, CallState.RUNNING)) {
            layout.edges().stream().filter(edge -> edge.progress() == progress).forEach(this::paintEdge);
        }
        for (TreeNode node : layout.nodes()) {
            boolean waitsForHelper =
                    helper.isPresent() && node.progress() == CallState.RUNNING && node.part() instanceof Call;
            paintNode(node, waitsForHelper ? CallState.LIVE : node.progress());
            if (waitsForHelper) {
                paintHelper(node.box(), helper.get(), layout);
            }
        }
        layout.nodes().stream()
                .filter(node -> node.returned() && !node.label().result().isEmpty())
                .forEach(this::paintResult);
    }

    /** Paints a glow, to go behind a node that is pointed at. */
    public void paintHighlight(TreeNode node) {
        Shape halo = Shapes.rounded(Shapes.grow(node.box(), 5), RADIUS + 5);
        surface.fill(halo, palette.of(ColourRole.HOVER));
        surface.stroke(halo, palette.of(ColourRole.HOVER_MARK), 2);
    }

    /** Each entry is a small node with its meaning in it, so that all of them fit over a narrow pane. */
    public Legend legend() {
        List<Legend.Entry> entries = new ArrayList<>(List.of(
                entryFor(CallState.RUNNING, "now"),
                entryFor(CallState.LIVE, "waiting"),
                entryFor(CallState.FINISHED, "done"),
                entryFor(CallState.FUTURE, "to come")));
        if (run.game().isPresent()) {
            entries.add(
                    new Legend.Entry("a move of disk 1", "disk 1", 17, box -> paintDisk(box, "1", palette.disk(1, 3))));
        }
        if (run.lessonPuzzle().isPresent()) {
            entries.add(Legend.Entry.ofWords("d=0: a call with no disks", "d=0: a base case"));
        }
        return new Legend(entries);
    }

    private Legend.Entry entryFor(CallState progress, String name) {
        TextStyle style =
                TextStyle.plain(12, palette.of(progress == CallState.FUTURE ? ColourRole.MUTED : ColourRole.TEXT));
        return new Legend.Entry("", surface.widthOf(name, style) + 10, sample -> {
            Rectangle2D box = Shapes.centred(sample.getCenterX(), sample.getCenterY(), sample.getWidth(), 17);
            paintBox(box, progress, fillOf(progress), 4);
            surface.textCentred(name, box.getCenterX(), box.getCenterY(), style);
        });
    }

    private void paintHelper(Rectangle2D caller, String name, TreeLayout layout) {
        TextStyle style = TextStyle.bold(TreeLabel.SMALL_SIZE, palette.of(ColourRole.TEXT));
        String text = "in " + ValueText.shortened(name, 14);
        double width = surface.widthOf(text, style) + 12;
        Rectangle2D tag = new Rectangle2D.Double(caller.getX() - width - 3, caller.getCenterY() - 8, width, 16);
        if (tag.getX() < 0
                || layout.nodes().stream().anyMatch(node -> node.box().intersects(tag))) {
            // The tag has no room left of the caller, so put it above, or to the right in the top row.
            if (caller.getY() > 15) {
                tag.setRect(Math.max(0, caller.getX() - 6), caller.getY() - 14, width, 14);
            } else {
                tag.setRect(caller.getMaxX() + 3, tag.getY(), width, tag.getHeight());
            }
        }
        paintBox(tag, CallState.RUNNING, fillOf(CallState.RUNNING), 4);
        surface.textCentred(text, tag.getCenterX(), tag.getCenterY(), style);
    }

    /** As it looks on the pegs. */
    private void paintDisk(Rectangle2D box, String number, Color colour) {
        surface.fill(Shapes.rounded(box, 4), colour);
        surface.textCentred(
                number,
                box.getCenterX(),
                box.getCenterY(),
                TextStyle.bold(TreeLabel.SMALL_SIZE, Palette.textOn(colour)));
    }

    private void paintEdge(TreeLayout.Edge edge) {
        boolean live = edge.progress().isOnStack() && edge.toCall();
        Color colour = palette.of(live ? ColourRole.ACCENT : ColourRole.OUTLINE);
        surface.stroke(edge.path(), colour, live ? 2.5 : 1, edge.progress() == CallState.FUTURE);
    }

    private void paintNode(TreeNode node, CallState progress) {
        Rectangle2D box = node.box();
        Color fill = fillOf(progress);
        boolean isRefused = progress != CallState.FUTURE
                && node.part() instanceof Printed line
                && run.game()
                        .flatMap(Game::refusal)
                        .filter(bad -> bad.move().equals(line.move()))
                        .isPresent();
        if (isRefused) {
            surface.fill(Shapes.rounded(box, 2 * RADIUS), palette.of(ColourRole.ERROR));
            paintText(node, Palette.textOn(palette.of(ColourRole.ERROR)));
            return;
        }
        if (node.folded()) {
            // A folded node has a second box behind it.
            paintBox(
                    new Rectangle2D.Double(box.getX() + 3, box.getY() + 3, box.getWidth() - 1, box.getHeight()),
                    progress.isOnStack() ? CallState.FINISHED : progress,
                    fill,
                    RADIUS);
        }
        paintBox(box, progress, fill, node.part() instanceof Call ? RADIUS : 2 * RADIUS);
        paintText(node, palette.of(progress == CallState.FUTURE ? ColourRole.MUTED : ColourRole.TEXT));
        if (progress == CallState.RUNNING && node.part() instanceof Call) {
            Color mark = palette.of(ColourRole.RUNNING_MARK);
            surface.fill(Shapes.rounded(Shapes.centred(box.getX() + 2, box.getY() - 1, 12, 12), 6), mark);
            surface.fill(Shapes.pointer(box.getX() + 2.3, box.getY() - 1, 7), palette.of(ColourRole.SURFACE));
        }
        // Above a narrow box, the mark would cover the result.
        double markY = box.getWidth() < 2 * box.getHeight() ? box.getMaxY() + 1 : box.getY() - 1;
        if (node.label().repeat() == TreeLabel.Repeat.WORK) {
            paintRepeatMark(box.getMaxX() - 3, markY);
        } else if (node.label().repeat() == TreeLabel.Repeat.REMEMBERED) {
            paintMemoMark(box.getMaxX() - 3, markY);
        }
        if (node.foldable() && node.folded()) {
            paintHandle(node);
        }
    }

    private void paintText(TreeNode node, Color colour) {
        TreeLabel label = node.label();
        TextStyle style = new TextStyle(TreeLabel.TEXT_SIZE, node.progress().isOnStack(), colour);
        TextStyle small = TextStyle.plain(TreeLabel.SMALL_SIZE, palette.of(ColourRole.MUTED));
        double middle = node.box().getCenterX();
        double y = node.box().getY() + TreeLabel.UNFOLDED_HEIGHT / 2 - 0.5;
        double indent = label.number().isEmpty() ? 0 : surface.widthOf(label.number(), small) + TreeLabel.NUMBER_GAP;
        if (node.part() instanceof Printed) {
            indent = TreeLabel.roomForDisk(label.number(), surface);
        }
        double left = middle - (indent + surface.widthOf(label.lines().get(0), style)) / 2;
        if (indent > 0 && node.part() instanceof Printed line) {
            paintDisk(
                    new Rectangle2D.Double(left, y - 6.5, indent - TreeLabel.NUMBER_GAP, 14),
                    label.number(),
                    colourOfDisk(line));
        } else if (indent > 0) {
            surface.textLeft(label.number(), left, y + 0.7, small);
        }
        surface.textLeft(label.lines().get(0), left + indent, y, style);
        for (int i = 1; i < label.lines().size(); i++) {
            surface.textCentred(label.lines().get(i), middle, y + i * TreeLabel.LINE_HEIGHT, small);
        }
    }

    /** A result lies on the edge above its call, with an arrow that points up. The first call has no edge, so its result is beside it. */
    private void paintResult(TreeNode node) {
        Color colour = palette.of(node.progress() == CallState.RUNNING ? ColourRole.TEXT : ColourRole.ACCENT);
        TextStyle style = TextStyle.bold(TreeLabel.TEXT_SIZE, colour);
        Rectangle2D box = node.box();
        if (node.isRoot()) {
            surface.textLeft(
                    "= " + node.label().result(), box.getMaxX() + 7, box.getY() + TreeLabel.UNFOLDED_HEIGHT / 2, style);
            return;
        }
        double width = surface.widthOf(node.label().result(), style) + TreeLabel.ARROW_WIDTH + 6;
        Rectangle2D pill = Shapes.centred(box.getCenterX(), box.getY() - 9.5, width, 15);
        surface.fill(
                Shapes.rounded(pill, 7),
                palette.of(node.progress() == CallState.RUNNING ? ColourRole.RUNNING : ColourRole.SURFACE));
        double x = pill.getX() + 6.5;
        double y = pill.getCenterY();
        surface.stroke(Shapes.line(x, y + 5, x, y - 2), colour, 1.5);
        surface.fill(Shapes.polygon(x - 3.5, y - 1, x + 3.5, y - 1, x, y - 5.5), colour);
        surface.textLeft(node.label().result(), pill.getX() + 3 + TreeLabel.ARROW_WIDTH, y, style);
    }

    private Color colourOfDisk(Printed move) {
        Game game = run.game().orElseThrow();
        return palette.disk(game.move(move.move()).disk().size(), game.puzzle().disks());
    }

    private Color fillOf(CallState progress) {
        return palette.of(
                switch (progress) {
                    case FINISHED -> ColourRole.BACKGROUND;
                    case LIVE -> ColourRole.SELECTION;
                    case RUNNING -> ColourRole.RUNNING;
                    case FUTURE -> ColourRole.SURFACE;
                });
    }

    private void paintBox(Rectangle2D box, CallState progress, Color fill, double radius) {
        Shape shape = Shapes.rounded(box, radius);
        ColourRole edge = switch (progress) {
            case RUNNING -> ColourRole.RUNNING_MARK;
            case LIVE -> ColourRole.ACCENT;
            default -> ColourRole.OUTLINE;
        };
        surface.fill(shape, fill);
        surface.stroke(shape, palette.of(edge), progress.isOnStack() ? 2 : 1, progress == CallState.FUTURE);
    }

    /** An equals sign, because this call equals an earlier one. */
    private void paintRepeatMark(double x, double y) {
        Color fill = palette.of(ColourRole.KEYWORD);
        surface.fill(Shapes.rounded(Shapes.centred(x, y, 14, 14), 7), fill);
        surface.stroke(Shapes.line(x - 3.5, y - 1.8, x + 3.5, y - 1.8), Palette.textOn(fill), 1.5);
        surface.stroke(Shapes.line(x - 3.5, y + 1.8, x + 3.5, y + 1.8), Palette.textOn(fill), 1.5);
    }

    /** A tick in a square, so that it differs from a repeat in black and white too. */
    private void paintMemoMark(double x, double y) {
        Color fill = palette.of(ColourRole.STRING);
        surface.fill(Shapes.rounded(Shapes.centred(x, y, 13, 13), 2), fill);
        surface.stroke(Shapes.line(x - 3.5, y, x - 1, y + 3), Palette.textOn(fill), 1.8);
        surface.stroke(Shapes.line(x - 1, y + 3, x + 3.5, y - 3), Palette.textOn(fill), 1.8);
    }

    /** Whether any call repeats an earlier one, so that there is a count to show. */
    public static boolean hasRepeats(Trace trace) {
        return trace.repeatsAmong(trace.calls()).signum() > 0;
    }

    /** Counts the repeats among the first so many calls, in a strip whose middle is at y. */
    public void paintRepeats(BigInteger calls, double y) {
        Trace trace = run.trace();
        TextStyle style = TextStyle.plain(12, palette.of(ColourRole.TEXT));
        boolean isWhole = calls.equals(trace.calls()) && trace.whyItEnds().isEmpty();
        String among = " of " + Numbers.plural(calls, "call") + (isWhole ? "" : " so far");
        BigInteger remembered = trace.rememberedAmong(calls);
        BigInteger repeats = trace.repeatsAmong(calls).subtract(remembered);
        boolean hasMemo = trace.rememberedAmong(trace.calls()).signum() > 0;
        double x = 21;
        if (hasMemo) {
            String text = Numbers.withCommas(remembered) + among + (remembered.equals(ONE) ? " uses" : " use")
                    + " a stored result";
            paintMemoMark(x, y + 1);
            surface.textLeft(text, x + 13, y + 1, style);
            x += surface.widthOf(text, style) + 34;
        }
        if (!hasMemo || repeats.signum() > 0) {
            String verb = repeats.equals(ONE) ? " repeats" : " repeat";
            paintRepeatMark(x, y + 1);
            surface.textLeft(
                    Numbers.withCommas(repeats) + (hasMemo ? verb : among + verb + " an earlier one"),
                    x + 13,
                    y + 1,
                    style);
        }
    }

    /** The button that folds or unfolds a node. An open node shows it only while it is pointed at. */
    public void paintHandle(TreeNode node) {
        Rectangle2D handle = Shapes.grow(node.handle(), -1);
        double x = handle.getCenterX();
        double y = handle.getCenterY();
        surface.fill(Shapes.rounded(handle, 2), palette.of(ColourRole.SURFACE));
        surface.stroke(Shapes.rounded(handle, 2), palette.of(ColourRole.OUTLINE), 1);
        surface.stroke(Shapes.line(x - 3, y, x + 3, y), palette.of(ColourRole.TEXT), 1.2);
        if (node.folded()) {
            surface.stroke(Shapes.line(x, y - 3, x, y + 3), palette.of(ColourRole.TEXT), 1.2);
        }
    }
}
