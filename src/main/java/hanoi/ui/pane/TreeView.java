package hanoi.ui.pane;

import static java.math.BigInteger.ZERO;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.Legend;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.draw.tree.TreeFit;
import hanoi.draw.tree.TreeLabel;
import hanoi.draw.tree.TreeLayout;
import hanoi.draw.tree.TreeNode;
import hanoi.draw.tree.TreeOptions;
import hanoi.draw.tree.TreePainter;
import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.playback.Snapshot;
import hanoi.puzzle.Run;
import hanoi.trace.Call;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Canvas;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.LastResultCache;
import hanoi.ui.widget.Widgets;
import java.awt.Point;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import javax.accessibility.AccessibleRole;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;

/** The recursion tree as a picture. It follows the run until it is dragged, and again from the next step on. */
public final class TreeView extends Canvas implements HasLegend {
    private static final double MIN_TEXT_SIZE = 11;
    private static final double PROJECTED_TEXT_SIZE = 17.5;
    private static final double MAX_FIT_SCALE = 1.4;
    private static final double MAX_SCALE = 3;
    private static final double ZOOM_STEP = 1.2;
    private static final double ROOM_BELOW = 150;
    private static final double ROOM_BESIDE = 220;

    /** All that a layout depends on. */
    private record Inputs(Snapshot snapshot, TreeOptions options, TreeLayout.View view) {}

    private record FitInputs(Run run, TreeOptions options, double width, double height, float zoom) {}

    private final Playback playback;
    private final HoveredCall hovered;
    private final LastResultCache<Inputs, TreeLayout> layouts = new LastResultCache<>(
            in -> TreeLayout.of(in.snapshot().run(), in.snapshot().step(), in.options(), in.view(), Look.measurer()));
    private final LastResultCache<FitInputs, TreeFit> fits = new LastResultCache<>(TreeView::bestFit);
    private final TreeCursor cursor;
    private TreeOptions options = TreeOptions.DEFAULT;
    private Point2D pan = new Point2D.Double();
    private OptionalDouble chosenScale = OptionalDouble.empty();
    private BigInteger calls = ZERO;

    public TreeView(Playback playback, HoveredCall hovered) {
        super(AccessibleRole.CANVAS);
        this.playback = playback;
        this.hovered = hovered;
        Widgets.named(this, "tree", "Recursion tree");
        cursor = new TreeCursor(this, playback, hovered);
        TreeMouse.connect(this, playback, hovered);
        ToolTipManager.sharedInstance().registerComponent(this);
        playback.addListener(this::show);
    }

    private void show(Snapshot snapshot) {
        // In a run of another size, the same numbers are other calls.
        if (!snapshot.trace().calls().equals(calls)) {
            calls = snapshot.trace().calls();
            options = options.withoutFolds();
            chosenScale = OptionalDouble.empty();
        }
        pan = new Point2D.Double();
        cursor.reset();
        repaint();
    }

    public TreeOptions options() {
        return options;
    }

    public void setOptions(TreeOptions options) {
        this.options = options;
        pan = new Point2D.Double();
        repaint();
    }

    /** Folds or unfolds a call, and keeps it where it is on the screen if what is under it has room there. */
    void setOpen(TreeNode node, boolean open) {
        if (!(node.foldable() && node.part() instanceof Call call)) {
            return;
        }
        chosenScale = OptionalDouble.of(scale());
        options = options.with(call, open);
        double width = Look.unscaled(getWidth()) / scale();
        double lowest = (Look.unscaled(getHeight()) - repeatsHeight()) / scale() - ROOM_BELOW;
        double side = Math.min(ROOM_BESIDE, width / 2);
        double x = open
                ? Math.max(side, Math.min(width - side, node.box().getCenterX()))
                : node.box().getCenterX();
        double y = open
                ? Math.max(12, Math.min(lowest, node.box().getY()))
                : node.box().getY();
        layoutNow().nodes().stream()
                .filter(moved -> moved.part().equals(call))
                .findFirst()
                .ifPresent(moved ->
                        panBy(x - moved.box().getCenterX(), y - moved.box().getY()));
        repaint();
    }

    /** Folds or unfolds the call that the keyboard has chosen, which is the running one to begin with. */
    public void toggleFold() {
        cursor.node().ifPresent(node -> setOpen(node, node.folded()));
    }

    /** Moves the picture, by a distance in its own units. */
    public void panBy(double right, double down) {
        Point2D from = layoutNow().pan();
        pan = new Point2D.Double(from.getX() + right, from.getY() + down);
        repaint();
    }

    public void zoomBy(double steps) {
        chosenScale = OptionalDouble.of(Math.min(MAX_SCALE, scale() * Math.pow(ZOOM_STEP, steps)));
        repaint();
    }

    /** Resets the user's panning, zooming and folding. */
    public void fit() {
        chosenScale = OptionalDouble.empty();
        setOptions(options.withoutFolds());
    }

    @Override
    public double scale() {
        return chosenScale.isPresent()
                ? Math.max(Math.min(minScale(), fitNow().scale()), chosenScale.getAsDouble())
                : fitNow().scale();
    }

    /** The user's folds do not count, so that the labels stay as they are while a call is opened. */
    private TreeFit fitNow() {
        return fits.of(new FitInputs(
                playback.snapshot().run(),
                options.withoutFolds(),
                Look.unscaled(getWidth()),
                Look.unscaled(getHeight()) - repeatsHeight(),
                UIScale.getUserScaleFactor()));
    }

    /**
     * The smallest scale at which the tree's text is readable. At a high zoom the text may be slightly smaller, since
     * it is still large.
     */
    private static double minScale() {
        float zoom = UIScale.getUserScaleFactor();
        return (MIN_TEXT_SIZE - (zoom >= 1.5 ? 1 : 0)) / TreeLabel.TEXT_SIZE / Math.min(1, zoom);
    }

    /** The whole tree if its text can still be read from the back row. Else it folds, and shrinks only to keep its root in view. */
    private static TreeFit bestFit(FitInputs in) {
        boolean isProjected = in.zoom() >= 1.5;
        double readable = Math.max(minScale(), isProjected ? PROJECTED_TEXT_SIZE / in.zoom() / TreeLabel.TEXT_SIZE : 0);
        TreeFit.LeastScales least = new TreeFit.LeastScales(readable, MIN_TEXT_SIZE / TreeLabel.TEXT_SIZE / in.zoom());
        TreeFit whole = TreeFit.of(
                        in.run(),
                        in.options(),
                        new Rectangle2D.Double(0, 0, in.width(), in.height()),
                        least,
                        Look.measurer())
                .orElse(null);
        if (whole != null) {
            return new TreeFit(whole.options(), Math.min(MAX_FIT_SCALE, whole.scale()));
        }
        TreeOptions folding = TreeFit.forFolding(in.run(), in.options());
        double usual = isProjected ? readable : 1;
        double withRoot = TreeLayout.scaleToKeepRoot(in.run(), folding, in.width(), in.height(), Look.measurer());
        return new TreeFit(folding, withRoot >= minScale() ? Math.min(usual, withRoot) : usual);
    }

    public TreeLayout layoutNow() {
        double scale = scale();
        TreeLayout.View view = new TreeLayout.View(
                Look.unscaled(getWidth()) / scale, (Look.unscaled(getHeight()) - repeatsHeight()) / scale, pan);
        boolean hidesFuture = options.hideFuture() || playback.snapshot().hidesFuture();
        return layouts.of(new Inputs(
                playback.snapshot(),
                new TreeOptions(
                        options.hideBaseCases(),
                        hidesFuture,
                        playback.snapshot().hidesCallers(),
                        options.opened(),
                        fitNow().options().shortLabels()),
                view));
    }

    /** Where a pixel of this component is in the layout. */
    Point2D inLayout(Point pixel) {
        return new Point2D.Double(Look.unscaled(pixel.x) / scale(), Look.unscaled(pixel.y) / scale());
    }

    private double repeatsHeight() {
        return TreePainter.hasRepeats(playback.snapshot().trace()) ? TreePainter.LEGEND_HEIGHT : 0;
    }

    @Override
    public Legend legend(Surface surface) {
        List<Legend.Entry> entries = new ArrayList<>();
        if (getWidth() > 0 && layoutNow().overflows()) {
            entries.add(Legend.Entry.ofWords("drag to see the rest", "drag for more"));
        }
        fitNow().options()
                .shortLabels()
                .map(labels -> labels.inWords(playback.snapshot().trace()))
                .ifPresent(words -> entries.add(Legend.Entry.ofWords(words, words)));
        entries.addAll(
                new TreePainter(surface, Look.palette(), playback.snapshot().run())
                        .legend()
                        .entries());
        return new Legend(entries);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return layoutNow()
                .nodeAt(inLayout(event.getPoint()))
                .map(node -> TreeCursor.inWords(node, playback.snapshot().trace()))
                .orElse(null);
    }

    @Override
    protected void draw(Surface surface, double width, double height) {
        TreeLayout layout = layoutNow();
        TreePainter painter =
                new TreePainter(surface, Look.palette(), playback.snapshot().run());
        hovered.call()
                .ifPresent(call -> layout.nodes().stream()
                        .filter(node -> node.standsFor(call))
                        .forEach(painter::paintHighlight));
        painter.paint(layout, playback.snapshot().runningHelper());
        hovered.call()
                .ifPresent(call -> layout.nodes().stream()
                        .filter(node -> node.foldable() && node.standsFor(call))
                        .forEach(painter::paintHandle));
        if (layout.nodes().isEmpty() && playback.snapshot().step().calls().signum() == 0) {
            TextStyle muted = TextStyle.plain(TreeLabel.TEXT_SIZE, Look.colour(ColourRole.MUTED));
            surface.textCentred("No call has been made yet.", width / 2, height / 2, muted);
        }
    }

    @Override
    protected void drawUnscaled(Surface surface, double width, double height) {
        if (repeatsHeight() > 0) {
            surface.fill(
                    new Rectangle2D.Double(0, height - repeatsHeight(), width, repeatsHeight()),
                    Look.colour(ColourRole.SURFACE));
            Snapshot snapshot = playback.snapshot();
            boolean showsFuture = !snapshot.hidesFuture() && !options.hideFuture();
            BigInteger counted =
                    showsFuture ? snapshot.trace().calls() : snapshot.step().calls();
            new TreePainter(surface, Look.palette(), snapshot.run())
                    .paintRepeats(counted, height - repeatsHeight() / 2 - 2);
        }
    }
}
