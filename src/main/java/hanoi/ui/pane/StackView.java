package hanoi.ui.pane;

import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.trace.Part;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import java.util.Optional;
import javax.swing.JScrollPane;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.tree.TreePath;

/** The call stack, with the running call kept in view. Choosing a row goes to the step where it began. */
public final class StackView extends JScrollPane {
    private final Playback playback;
    private final StackTree tree;
    private TreePath running;
    private boolean scrolledToHovered;

    public StackView(Playback playback, HoveredCall hovered) {
        this.playback = playback;
        tree = Keys.unbindRunKeys(Widgets.named(new StackTree(playback.snapshot(), hovered), "stack", "Call stack"));
        running = tree.show(playback.snapshot());
        setViewportView(tree);
        Scrolling.borderless(this);
        Widgets.onClick(tree, point -> tree.pathAt(point).ifPresent(this::goTo));
        Keys.bind(tree, "ENTER", () -> selected().ifPresent(this::goTo));
        Keys.bind(tree, "typed +", () -> selected().ifPresent(tree::expandPath));
        Keys.bind(tree, "typed -", () -> selected().ifPresent(tree::collapsePath));
        Keys.unbind(tree, "menu C");
        Widgets.onResize(this, this::revealRunning);
        tree.addPropertyChangeListener(
                JTree.ROW_HEIGHT_PROPERTY, event -> SwingUtilities.invokeLater(this::revealRunning));
        HoverSupport.connect(
                tree,
                hovered,
                point -> tree.pathAt(point).flatMap(path -> HoverSupport.callOf((Part) path.getLastPathComponent())));
        hovered.addListener(() -> revealHovered(hovered));
        playback.addListener(snapshot -> {
            running = tree.show(snapshot);
            revealRunning();
        });
    }

    private Optional<TreePath> selected() {
        return Optional.ofNullable(tree.getSelectionPath());
    }

    private void goTo(TreePath path) {
        playback.seek(((Part) path.getLastPathComponent()).firstStep());
    }

    private void revealHovered(HoveredCall hovered) {
        int row = tree.hoveredRow();
        if (row >= 0 && !hovered.view().equals(Optional.of(tree))) {
            Scrolling.reveal(this, row, row, tree.getRowHeight());
            scrolledToHovered = true;
        } else if (scrolledToHovered && hovered.view().isEmpty()) {
            scrolledToHovered = false;
            revealRunning();
        }
    }

    // The running call and its parts are the last rows, so scrolling to the end shows the most callers.
    private void revealRunning() {
        tree.invalidate();
        Scrolling.scrollTo(getViewport(), 0);
        Scrolling.reveal(this, Math.max(0, tree.getRowForPath(running)), tree.getRowCount() - 1, tree.getRowHeight());
    }
}
