package hanoi.export.picture;

import hanoi.draw.ColourRole;
import hanoi.draw.Palette;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.TextStyle;
import hanoi.draw.data.DataLayout;
import hanoi.draw.drawing.DrawingPainter;
import hanoi.draw.drawing.DrawingScene;
import hanoi.draw.pegs.PegScene;
import hanoi.draw.pegs.PegsPainter;
import hanoi.draw.stack.StackOutline;
import hanoi.draw.stack.StackRow;
import hanoi.draw.tree.TreeFit;
import hanoi.draw.tree.TreeLayout;
import hanoi.draw.tree.TreeOptions;
import hanoi.draw.tree.TreePainter;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Game;
import hanoi.puzzle.Run;
import hanoi.table.DryRun;
import hanoi.table.Wording;
import hanoi.text.Numbers;
import hanoi.trace.Detail;
import java.awt.Dimension;
import java.awt.geom.Area;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/** Paints the views of a run one at a time. Pictures, slides and the web page each arrange them in their own way. */
public record RunPainter(Run run, Palette palette, TextMeasurer measurer, TreeOptions tree) {
    public RunPainter(Run run, Palette palette, TextMeasurer measurer) {
        this(run, palette, measurer, TreeOptions.DEFAULT);
    }

    RunPainter with(TreeOptions others) {
        return new RunPainter(run, palette, measurer, others);
    }

    /** The height that the count of repeated calls takes under the tree. */
    double legendHeight() {
        return TreePainter.hasRepeats(run.trace()) ? TreePainter.LEGEND_HEIGHT : 0;
    }

    private static final double GAP_HEIGHT = 18;
    private static final double KEY_SIZE = 12;
    private static final double WORKING_SIZE = 18;

    public void paintPegs(Surface surface, double width, double height, Glide glide) {
        Snapshot now = glide.now();
        Game game = run.game().orElseThrow();
        new PegsPainter(surface, palette, width, height, PegScene.at(game, now.step(), now.hidesFuture()))
                .paint(PegScene.at(game, glide.before(), now.hidesFuture()), glide.time());
    }

    public DataLayout dataAt(Snapshot now, double width) {
        Detail detail = run.trace().detail().orElseThrow();
        return new DataLayout(
                detail,
                now.dataMoment(),
                now.now().momentBefore(detail, now.position().isLine()),
                width,
                measurer);
    }

    public DrawingScene drawingAt(Snapshot now) {
        return DrawingScene.at(run, now.position(), now.step().running().call(), now.hidesFuture());
    }

    /** The drawing as the run leaves it, no larger than this. */
    public Picture finishedDrawing(double maxSide) {
        DrawingScene scene = DrawingScene.finished(run.drawing().orElseThrow());
        Dimension size = scene.sizeWithin(maxSide, maxSide);
        return new Picture(
                size.width,
                size.height,
                surface -> new DrawingPainter(scene, size.width, size.height).paint(surface, palette));
    }

    public StackOutline stackAt(Snapshot now) {
        return new StackOutline(run, now.step(), now.moment(), now.hidesFuture(), now.hidesCallers());
    }

    /** The innermost frames that fit, under a line that counts the others. */
    void paintStack(Surface surface, Snapshot now, double width, double height) {
        StackOutline stack = stackAt(now);
        if (stack.height(width, measurer) <= height) {
            stack.paint(surface, palette, width);
            return;
        }
        List<StackRow> rows = stack.frames();
        int first = rows.size();
        double y = height;
        while (first > 0 && y - rows.get(first - 1).height(width, measurer) >= GAP_HEIGHT) {
            first--;
            y -= rows.get(first).height(width, measurer);
            rows.get(first).paint(surface.at(0, y, 1), palette, width);
        }
        surface.textLeft(
                "… more frames wait above", 8, y - GAP_HEIGHT / 2, TextStyle.plain(12, palette.of(ColourRole.MUTED)));
    }

    /** The last rows of the working that fit. */
    void paintWorking(Surface surface, Snapshot now, double width, double height) {
        DryRun working = DryRun.Kind.WORKING.live(run.trace());
        TextStyle style = TextStyle.plain(WORKING_SIZE, palette.of(ColourRole.TEXT));
        double rowHeight = WORKING_SIZE * 1.4;
        BigInteger last = working.rowsAt(now.now());
        int count = last.min(BigInteger.valueOf((long) (height / rowHeight))).intValue();
        for (int i = 0; i < count; i++) {
            if (i == count - 1) {
                surface.fill(
                        new Rectangle2D.Double(0, i * rowHeight, width, rowHeight), palette.of(ColourRole.RUNNING));
            }
            String text = working.row(last.subtract(BigInteger.valueOf(count - 1L - i)), now.now())
                    .get(1);
            surface.textLeft(surface.ellipsize(text, width - 16, style), 8, (i + 0.5) * rowHeight, style);
        }
    }

    /** A tree that is too large for the area is folded around the running call. It may stick out. */
    public TreeLayout treeAt(Snapshot now, double width, double height) {
        TreeLayout.View view = new TreeLayout.View(width, height, new Point2D.Double());
        return TreeLayout.of(
                        run,
                        now.step(),
                        tree.hidingFuture(now.hidesFuture()).hidingCallers(now.hidesCallers()),
                        view,
                        measurer)
                .withoutHandles();
    }

    /** The tree at the end of the run, on white. It is folded where it would be larger than this. */
    public Picture finishedTree(double maxWidth, double maxHeight) {
        Optional<TreeFit> fit = FittedPage.hasSmallTree(run.trace())
                ? TreeFit.of(
                        run,
                        tree,
                        new Rectangle2D.Double(0, 0, maxWidth, maxHeight),
                        new TreeFit.LeastScales(0.85, 0.7),
                        measurer)
                : Optional.empty();
        RunPainter painter = with(fit.map(TreeFit::options).orElseGet(() -> TreeFit.forFolding(run, tree)));
        Snapshot end = Snapshot.pastTheEnd(run);
        Dimension size = fit.isPresent()
                ? TreeLayout.sizeOfWhole(run, painter.tree, measurer)
                : new Dimension((int) maxWidth, (int) maxHeight / 2);
        // The first call's own calls cannot be folded, so they need the room.
        while (size.width < 3 * maxWidth
                && painter.treeAt(end, size.width, size.height).overflows()) {
            size.width += size.width / 8;
        }
        Rectangle2D area = new Rectangle2D.Double(0, 0, size.width, size.height + legendHeight());
        return new Picture(
                area.getWidth(), area.getHeight(), surface -> painter.paintTree(surface, end, area, 1, area));
    }

    /** A surface cannot clip, so this paints over all of the page but the area. Paint the tree before anything else. */
    void paintTree(Surface surface, Snapshot now, Rectangle2D area, double scale, Rectangle2D page) {
        boolean hasRepeats = TreePainter.hasRepeats(run.trace());
        double height = area.getHeight() - legendHeight();
        tree.shortLabels()
                .ifPresent(labels -> surface.textLeft(
                        labels.inWords(run.trace()),
                        area.getX() + 2,
                        area.getY() + KEY_SIZE,
                        TextStyle.plain(KEY_SIZE, palette.of(ColourRole.MUTED))));
        new TreePainter(surface.at(area.getX(), area.getY(), scale), palette, run)
                .paint(treeAt(now, area.getWidth() / scale, height / scale), now.runningHelper());
        Area around = new Area(page);
        around.subtract(new Area(new Rectangle2D.Double(area.getX(), area.getY(), area.getWidth(), height)));
        surface.fill(around, palette.of(ColourRole.SURFACE));
        if (hasRepeats) {
            new TreePainter(surface.at(area.getX(), 0, 1), palette, run)
                    .paintRepeats(run.trace().calls(), area.getMaxY() - TreePainter.LEGEND_HEIGHT / 2);
        }
    }

    /** The step's number and its sentence, in a strip four times as high as the text's size. */
    void paintCaption(Surface surface, Snapshot now, double width, double size) {
        boolean isPastTheEnd = now.step().number().compareTo(run.trace().steps()) > 0;
        surface.textLeft(
                isPastTheEnd ? "After the last step" : Wording.stepOf(now.position(), run.trace()),
                0,
                size * 0.35,
                TextStyle.plain(size * 0.76, palette.of(ColourRole.MUTED)));
        TextStyle style = TextStyle.plain(size, palette.of(ColourRole.TEXT));
        String sentence =
                isPastTheEnd ? "The tree of " + Numbers.plural(run.trace().calls(), "call") + "." : now.sentence();
        String first = surface.wrapped(sentence, width, style).get(0);
        surface.textLeft(first, 0, size * 1.7, style);
        surface.textLeft(
                surface.ellipsize(sentence.substring(first.length()).strip(), width, style), 0, size * 3, style);
    }
}
