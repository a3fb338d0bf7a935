package hanoi.ui.pane;

import hanoi.draw.tree.TreeLayout;
import hanoi.draw.tree.TreeNode;
import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.ui.widget.Keys;
import java.awt.Cursor;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.geom.Point2D;
import java.util.Optional;
import java.util.function.Function;
import javax.swing.SwingUtilities;

/** The mouse on the recursion tree: a drag pans, the wheel zooms, and a click folds or goes to a call. */
final class TreeMouse extends MouseAdapter {
    // A shorter drag is a click, since the mouse often moves a little during one.
    private static final int MIN_DRAG = 4;

    private final TreeView view;
    private final Playback playback;
    private Point last = new Point();
    private boolean dragging;

    private TreeMouse(TreeView view, Playback playback) {
        this.view = view;
        this.playback = playback;
    }

    static void connect(TreeView view, Playback playback, HoveredCall hovered) {
        TreeMouse mouse = new TreeMouse(view, playback);
        view.addMouseListener(mouse);
        view.addMouseMotionListener(mouse);
        view.addMouseWheelListener(mouse);
        Keys.keepFocusOnClick(view);
        Function<Point, Optional<TreeNode>> nodeAt = point -> view.layoutNow().nodeAt(view.inLayout(point));
        HoverSupport.connect(
                view, hovered, point -> nodeAt.apply(point).flatMap(node -> HoverSupport.callOf(node.part())));
    }

    @Override
    public void mousePressed(MouseEvent event) {
        last = event.getPoint();
        dragging = false;
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        dragging |= last.distance(event.getPoint()) >= MIN_DRAG;
        if (dragging) {
            Point2D moved = view.inLayout(new Point(event.getX() - last.x, event.getY() - last.y));
            view.panBy(moved.getX(), moved.getY());
            last = event.getPoint();
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (dragging || !SwingUtilities.isLeftMouseButton(event)) {
            return;
        }
        Point2D point = view.inLayout(last);
        TreeLayout layout = view.layoutNow();
        Optional<TreeNode> handle = layout.handleAt(point);
        if (handle.isPresent()) {
            view.setOpen(handle.get(), handle.get().folded());
        } else if (event.getClickCount() <= 1) {
            layout.nodeAt(point).ifPresent(node -> playback.seek(node.part().firstStep()));
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Point2D point = view.inLayout(event.getPoint());
        TreeLayout layout = view.layoutNow();
        boolean clickable =
                layout.nodeAt(point).isPresent() || layout.handleAt(point).isPresent();
        view.setCursor(Cursor.getPredefinedCursor(clickable ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        view.zoomBy(-event.getPreciseWheelRotation());
    }
}
