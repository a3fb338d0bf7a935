package hanoi.draw.tree;

import static hanoi.draw.tree.TreeLayout.MARGIN;
import static hanoi.draw.tree.TreeLayout.clamp;

import hanoi.draw.tree.TreeLayout.Edge;
import hanoi.draw.tree.TreeLayout.View;
import hanoi.trace.Call;
import hanoi.trace.Part;
import hanoi.trace.Step;
import java.awt.Shape;
import java.awt.geom.CubicCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;

/** Walks the branches that touch the view, and collects their nodes and links. */
final class TreePlacer {
    final List<TreeNode> nodes = new ArrayList<>();
    final List<Edge> edges = new ArrayList<>();
    private final Step step;
    private final TreeOptions options;
    private final Rectangle2D view;
    private final boolean dragged;
    private final double spacing;
    private final double stretch;
    private final double rootTop;

    /**
     * How far apart the boxes are.
     *
     * @param levels the distance from one level to the next
     * @param stretch the factor by which boxes are moved apart sideways
     */
    record Spacing(double levels, double stretch) {}

    TreePlacer(Step step, TreeOptions options, View view, Spacing spacing, double rootTop) {
        stretch = spacing.stretch();
        this.step = step;
        this.options = options;
        this.view = new Rectangle2D.Double(0, 0, view.width(), view.height());
        dragged = view.pan().distance(0, 0) > 0;
        this.spacing = spacing.levels();
        this.rootTop = rootTop;
    }

    /** Places a branch whose strip starts at {@code left}, and returns the middle of its node. */
    double place(Branch branch, double left) {
        double span = branch.span() * stretch;
        double top = rootTop + branch.row * spacing;
        if (left > view.getMaxX() || left + span < 0 || top > view.getMaxY()) {
            return left + span / 2;
        }
        int index = nodes.size();
        List<Double> middles = new ArrayList<>();
        double childLeft = left + (span - branch.spanOfChildren() * stretch) / 2;
        for (Branch child : branch.shown()) {
            middles.add(place(child, childLeft));
            childLeft += (child.span() + Branch.GAP) * stretch;
        }
        TreeLabel label = branch.label();
        double half = label.span() / 2;
        double wanted = middles.size() % 2 == 1 ? middles.get(middles.size() / 2) : left + span / 2;
        // A node slides along its own strip to stay in view, so the live path never leaves by the side.
        double middle =
                clamp(clamp(wanted, MARGIN + half, view.getMaxX() - MARGIN - half), left + half, left + span - half);
        Rectangle2D box = new Rectangle2D.Double(middle - label.width() / 2, top, label.width(), label.height());
        CallState own = CallState.of(branch.part, step);
        // A fold that hides the running call is marked as running.
        CallState progress = own == CallState.LIVE && branch.isFolded() ? CallState.RUNNING : own;
        if (!dragged && !view.contains(box) && !progress.isOnStack() && !branch.isOpen()) {
            // A node that is cut by the edge looks like a bug, so hide it and let its line leave the view.
            if (box.getX() < 0) {
                return -MARGIN;
            }
            return box.getMaxX() > view.getMaxX() ? view.getMaxX() + MARGIN : middle;
        }
        if (isShown(progress) && box.intersects(view)) {
            boolean foldable = branch.isFolded() || branch.isOpen();
            boolean returned =
                    branch.part instanceof Call call && call.lastStep().compareTo(step.number()) <= 0;
            nodes.add(
                    index,
                    new TreeNode(
                            branch.part, progress, label, box, branch.isFolded(), foldable, returned, branch.row == 0));
        }
        for (int i = 0; i < middles.size() && top + spacing > 0; i++) {
            addEdge(box, middles.get(i), branch.shown().get(i).part);
        }
        return middle;
    }

    private void addEdge(Rectangle2D parent, double childMiddle, Part child) {
        CallState progress = CallState.of(child, step);
        if (isShown(progress)) {
            double childTop = parent.getY() + spacing;
            double bend = (parent.getMaxY() + childTop) / 2;
            double x = clamp(childMiddle, -MARGIN, view.getMaxX() + MARGIN);
            // Edges that met at the top of the view would seem to hang from whatever is above it.
            double parentX = parent.getMaxY() < 0 && !dragged ? x : parent.getCenterX();
            Shape path = new CubicCurve2D.Double(
                    parentX,
                    parent.getMaxY(),
                    parentX,
                    bend,
                    x,
                    Math.max(parent.getMaxY(), childTop - (childTop - bend) * 1.6),
                    x,
                    childTop);
            edges.add(new Edge(path, progress, child instanceof Call));
        }
    }

    private boolean isShown(CallState progress) {
        return progress != CallState.FUTURE || !options.hideFuture();
    }
}
