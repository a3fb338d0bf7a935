package hanoi.draw.tree;

import static java.math.BigInteger.ZERO;

import hanoi.draw.TextMeasurer;
import hanoi.puzzle.Run;
import hanoi.trace.Step;
import java.awt.Dimension;
import java.awt.Shape;
import java.awt.geom.Point2D;
import java.util.List;
import java.util.Optional;

/**
 * Places the part of the recursion tree that is in view; a pure function, which painting and clicking share. Each node
 * has a strip of the width to itself and its descendants, side by side in the order of the run, so nothing overlaps
 * and the moves read from left to right.
 *
 * @param overflows whether the tree is larger than the view, even with its folds
 */
public record TreeLayout(List<TreeNode> nodes, List<Edge> edges, Point2D pan, boolean overflows) {
    static final double MARGIN = 8;
    private static final double MAX_ROW_SPACING = 76;
    private static final double PICTURE_ROW_SPACING = 55;
    private static final double MAX_STRETCH = 1.7;
    private static final double MIN_FIT = 0.4;

    /** The line from a call down to one of its parts. {@code progress} is the state of that part. */
    public record Edge(Shape path, CallState progress, boolean toCall) {}

    /**
     * The visible area of the tree.
     *
     * @param pan how far the user has dragged it from its automatic position
     */
    public record View(double width, double height, Point2D pan) {}

    public static TreeLayout of(Run run, Step step, TreeOptions options, View view, TextMeasurer measurer) {
        double width = view.width() - 2 * MARGIN;
        double height = view.height() - 2 * MARGIN;
        TreeOutline outline = new TreeOutline(new Branch.Context(run, step, options, measurer), width, height);
        Branch root = outline.root;
        double spacing = outline.rowSpacing;
        // A tree that grows as the run goes keeps its rows where they are.
        while (spacing < MAX_ROW_SPACING && !options.hideFuture() && outline.heightInView(spacing + 2) <= height) {
            spacing += 2;
        }
        Point2D followed = new TreeCamera(outline, step, spacing, width, height).topLeft();
        // The tree can be dragged until its edge reaches the middle of the view, and no further.
        double left = clamp(
                followed.getX() - view.pan().getX(), Math.min(followed.getX(), -width / 2), root.span() - width / 2);
        double top = clamp(
                followed.getY() - view.pan().getY(),
                Math.min(followed.getY(), -height / 2),
                Math.max(followed.getY(), root.bottom(spacing) - height / 2));
        // A tree that is narrower than the view is spread out. Its nodes keep their size.
        double stretch = clamp(width / root.span(), 1, MAX_STRETCH);
        TreePlacer placer = new TreePlacer(step, options, view, new TreePlacer.Spacing(spacing, stretch), MARGIN - top);
        placer.place(root, MARGIN - left - root.span() * (stretch - 1) / 2);
        return new TreeLayout(
                placer.nodes,
                placer.edges,
                new Point2D.Double(followed.getX() - left, followed.getY() - top),
                root.span() > width || root.bottom(spacing) > height);
    }

    /** The scale at which the whole tree just fills a view; 0 if it is far too large for that. */
    public static double scaleToFit(Run run, TreeOptions options, double width, double height, TextMeasurer measurer) {
        TreeOutline outline = new TreeOutline(
                new Branch.Context(run, run.trace().stepAt(ZERO), options.hidingFuture(false), measurer),
                width / MIN_FIT,
                height / MIN_FIT);
        Branch root = outline.root;
        if (!isWhole(root)) {
            return 0;
        }
        return Math.min(
                width / (root.span() + 2 * MARGIN + 1), height / (root.bottom(outline.rowSpacing) + 2 * MARGIN + 1));
    }

    /** The largest scale at which the tree, once folded, keeps its first call in view at every step. */
    public static double scaleToKeepRoot(
            Run run, TreeOptions options, double width, double height, TextMeasurer measurer) {
        Branch.Context context = new Branch.Context(run, run.trace().stepAt(ZERO), options, measurer);
        return Math.min(
                width / (TreeOutline.widthOfDeepestPath(context) + 2 * MARGIN + 1),
                height / (TreeOutline.heightOfDeepestPath(context) + 2 * MARGIN + 1));
    }

    /** The size that shows the whole tree. Use it only for small trees. */
    public static Dimension sizeOfWhole(Run run, TreeOptions options, TextMeasurer measurer) {
        Branch root = new TreeOutline(
                        new Branch.Context(run, run.trace().stepAt(ZERO), options, measurer),
                        Double.MAX_VALUE,
                        Double.MAX_VALUE)
                .root;
        return new Dimension(
                (int) (root.span() + 2 * MARGIN) + 2, (int) (root.bottom(PICTURE_ROW_SPACING) + 2 * MARGIN) + 2);
    }

    private static boolean isWhole(Branch branch) {
        return (!branch.isFolded() || branch.userChoice().isPresent())
                && branch.shown().stream().allMatch(TreeLayout::isWhole);
    }

    /** For a picture, in which nothing can be folded. */
    public TreeLayout withoutHandles() {
        return new TreeLayout(nodes.stream().map(TreeNode::withoutHandle).toList(), edges, pan, overflows);
    }

    public Optional<TreeNode> nodeAt(Point2D point) {
        return nodes.stream().filter(node -> node.box().contains(point)).findFirst();
    }

    public Optional<TreeNode> handleAt(Point2D point) {
        return nodes.stream()
                .filter(node -> node.foldable() && node.handle().contains(point))
                .findFirst();
    }

    static double clamp(double value, double min, double max) {
        return Math.max(min, Math.min(max, value));
    }
}
