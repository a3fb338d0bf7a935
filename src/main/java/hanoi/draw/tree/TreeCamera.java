package hanoi.draw.tree;

import hanoi.trace.Step;
import java.awt.geom.Point2D;
import java.util.Optional;

/** Scrolls with the run. It shows the whole tree if that fits, else the anchor, and always the running call. */
record TreeCamera(TreeOutline outline, Step step, double spacing, double width, double height) {
    /** The point of the tree that is at the view's top left corner. */
    Point2D topLeft() {
        Branch root = outline.root;
        Branch at = root;
        double left = 0;
        double focusMiddle = root.span() / 2;
        boolean underAnchor = root.equals(outline.anchor);
        for (Optional<Branch> next = at.liveChild(step); next.isPresent(); next = at.liveChild(step)) {
            boolean tooWide = at.span() > width;
            left += offset(at, next.get());
            at = next.get();
            if (!underAnchor || tooWide) {
                focusMiddle = left + at.span() / 2;
            }
            underAnchor |= at.equals(outline.anchor);
        }
        double spareWidth = root.span() - width;
        double x = spareWidth <= 0 ? spareWidth / 2 : TreeLayout.clamp(focusMiddle - width / 2, 0, spareWidth);
        double spareHeight = root.bottom(spacing) - height;
        if (spareHeight <= 0) {
            return new Point2D.Double(x, spareHeight / 2);
        }
        // By whole rows, so that the top one is not cut.
        double bottom = outline.anchor.bottom(spacing);
        // The running call's caller matters more than the calls that are still to come.
        int lowestTopRow = at.row > 0 && spacing + at.label().height() <= height ? at.row - 1 : at.row;
        double y = TreeLayout.clamp(Math.ceil((bottom - height) / spacing), 0, lowestTopRow) * spacing;
        if (y == 0) {
            return new Point2D.Double(x, 0);
        }
        // What is left over goes to the top, where the first row's results need it.
        double roomUnderHiddenRow = spacing - TreeLabel.UNFOLDED_HEIGHT - TreeLayout.MARGIN - 1;
        return new Point2D.Double(x, y - TreeLayout.clamp(y + height - bottom, 0, roomUnderHiddenRow));
    }

    private static double offset(Branch parent, Branch child) {
        return (parent.span() - parent.spanOfChildren()) / 2
                + parent.shown().stream()
                        .takeWhile(other -> !other.equals(child))
                        .mapToDouble(other -> other.span() + Branch.GAP)
                        .sum();
    }
}
