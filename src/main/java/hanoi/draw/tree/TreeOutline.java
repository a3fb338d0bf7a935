package hanoi.draw.tree;

import static java.math.BigInteger.ZERO;

import hanoi.trace.Call;
import hanoi.trace.Part;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.util.List;
import java.util.Optional;

/**
 * Decides which calls of the tree are open. The live path is open down to the <em>anchor</em>, the outermost live call
 * that fits the view whole, and what is left of the view opens the rest a level at a time. While the run stays inside
 * the anchor, nothing moves. The work depends on the depth and the view, never on the number of calls.
 */
final class TreeOutline {

    // About what each live call adds beside the path: a move and a folded call.
    private static final double WIDTH_PER_LEVEL = 190;

    private static final int MAX_DEPTH_FROM_ROOT = 70;
    private static final int FRAMES_PER_PAGE = 16;

    final double rowSpacing;
    final Branch root;
    final Branch anchor;
    private final double width;
    private final double height;
    private final boolean foldedByHand;
    private final boolean isShallow;

    TreeOutline(Branch.Context source, double width, double height) {
        this.width = width;
        this.height = height;
        rowSpacing = source.rowSpacing();
        foldedByHand = source.options().opened().containsValue(false);
        root = rootOf(source);
        // A shallow tree is folded until all of it is in view. A deep one runs off the edges whatever is folded.
        isShallow = widthOfDeepestPath(source) <= width && heightOfDeepestPath(source) <= height;
        anchor = openLivePath(source.step());
        openWhileItFits(root, root, 0);
    }

    /** About what the deepest live path needs, with all beside it folded. */
    static double widthOfDeepestPath(Branch.Context source) {
        return (levelsOf(source) - 1)
                * WIDTH_PER_LEVEL
                / (source.options().shortLabels().isPresent() ? 2 : 1);
    }

    static double heightOfDeepestPath(Branch.Context source) {
        return (levelsOf(source) - 1) * source.rowSpacing() + TreeLabel.UNFOLDED_HEIGHT;
    }

    private static int levelsOf(Branch.Context source) {
        return source.run().trace().greatestDepth() - (source.options().hideBaseCases() ? 1 : 0);
    }

    /** Chooses the root to draw. Main is the root unless all it does is make one call. A runaway recursion shows only its deepest calls. */
    static Branch rootOf(Branch.Context source) {
        int depth = source.step().depth();
        if (depth > MAX_DEPTH_FROM_ROOT) {
            int top = (depth / FRAMES_PER_PAGE - 1) * FRAMES_PER_PAGE;
            return new Branch(source.step().stack().get(top).call(), source);
        }
        Trace trace = source.run().trace();
        Call main = trace.call(ZERO);
        List<Part> parts = trace.partsOf(main);
        return new Branch(parts.size() == 1 && parts.get(0) instanceof Call ? parts.get(0) : main, source);
    }

    /**
     * The height that must be in view. If a deep tree is too wide, that starts at the anchor's caller, since higher
     * edges would run off the sides.
     */
    double heightInView(double spacing) {
        return isShallow || root.span() <= width
                ? root.bottom(spacing)
                : anchor.bottom(spacing) - Math.max(0, anchor.row - 1) * spacing;
    }

    private Branch openLivePath(Step step) {
        Branch live = root;
        while (isTooTall(live) || !openWhileItFits(live, isShallow ? root : live, isShallow ? 0 : live.row)) {
            live.fold();
            live.open();
            Optional<Branch> deeper = live.liveChild(step);
            if (deeper.isEmpty()) {
                // Near the top, seeing the root is worth more than seeing another level.
                openWhileItFits(
                        live,
                        isShallow ? root : live,
                        isShallow || (live.row + 2.5) * rowSpacing <= height ? 0 : live.row);
                break;
            }
            live = deeper.get();
        }
        return live;
    }

    /** Whether the branch cannot fit when fully open. Folds made by the user can shorten any branch. */
    private boolean isTooTall(Branch branch) {
        return !foldedByHand
                && branch.part instanceof Call call
                && (call.greatestDepth() - call.depth() - 1) * rowSpacing > height;
    }

    /** Opens a branch level by level while {@code whole} still fits below {@code topRow}. True if it opened fully. */
    private boolean openWhileItFits(Branch branch, Branch whole, int topRow) {
        if (branch.userChoice().orElse(false)) {
            branch.open();
        }
        for (List<Branch> level = List.of(branch); !level.isEmpty(); level = under(level)) {
            List<Branch> folded = level.stream()
                    .filter(node -> node.isFolded() && node.userChoice().isEmpty())
                    .toList();
            folded.forEach(Branch::open);
            if (!folded.isEmpty()
                    && (whole.span() > width || whole.bottom(rowSpacing) - topRow * rowSpacing > height)) {
                folded.forEach(Branch::fold);
                return false;
            }
        }
        return true;
    }

    private static List<Branch> under(List<Branch> level) {
        return level.stream().flatMap(node -> node.shown().stream()).toList();
    }
}
