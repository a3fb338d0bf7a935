package hanoi.ui.pane;

import hanoi.draw.ColourRole;
import hanoi.draw.Legend;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.stack.StackRow;
import hanoi.playback.HoveredCall;
import hanoi.playback.Playback;
import hanoi.trace.Call;
import hanoi.ui.look.Look;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** The call stack, with the running call kept in view. Choosing a row goes to the step where it began. */
public final class StackView extends JScrollPane implements HasLegend {
    private final Playback playback;
    private final StackTree tree;
    private boolean scrolledToHovered;

    public StackView(Playback playback, HoveredCall hovered) {
        this.playback = playback;
        tree = Keys.unbindRunKeys(Widgets.named(new StackTree(playback.snapshot(), hovered), "stack", "Call stack"));
        setViewportView(tree);
        Scrolling.borderless(this);
        Widgets.onClick(tree, point -> tree.rowAt(point).ifPresent(row -> playback.seek(row.firstStep())));
        Keys.bind(
                tree,
                "ENTER",
                () -> onSelected(row -> playback.seek(tree.rowAt(row).firstStep())));
        Keys.bind(tree, "typed +", () -> onSelected(tree::expandRow));
        Keys.bind(tree, "typed -", () -> onSelected(tree::collapseRow));
        Keys.unbind(tree, "menu C");
        // The boxes' heights depend on the size and on the zoom.
        Widgets.onResize(this, this::refresh);
        tree.addPropertyChangeListener("UI", event -> SwingUtilities.invokeLater(this::refresh));
        HoverSupport.connect(
                tree,
                hovered,
                point -> tree.rowAt(point).flatMap(StackRow::call).map(Call::number));
        hovered.addListener(() -> revealHovered(hovered));
        getViewport().addChangeListener(event -> firePropertyChange(LEGEND, false, true));
        playback.addListener(snapshot -> refresh());
    }

    @Override
    public Legend legend(Surface surface) {
        List<Legend.Entry> entries = new ArrayList<>();
        if (tree.hasHandles()) {
            entries.add(new Legend.Entry(
                    "opens its finished calls",
                    "finished calls",
                    10,
                    box -> StackTree.paintHandle(surface, box.getCenterX(), box.getCenterY(), false)));
        }
        if (getViewport().getViewPosition().y > 0) {
            entries.add(new Legend.Entry(
                    "more above",
                    "more",
                    8,
                    box -> surface.fill(
                            Shapes.polygon(
                                    box.getX(),
                                    box.getMaxY() - 3,
                                    box.getMaxX(),
                                    box.getMaxY() - 3,
                                    box.getCenterX(),
                                    box.getY() + 2),
                            Look.colour(ColourRole.MUTED))));
        }
        return new Legend(entries);
    }

    private void refresh() {
        doLayout();
        tree.show(playback.snapshot());
        revealRunning();
    }

    private void onSelected(IntConsumer action) {
        if (tree.getLeadSelectionRow() >= 0) {
            action.accept(tree.getLeadSelectionRow());
        }
    }

    private void revealHovered(HoveredCall hovered) {
        int row = tree.hoveredRow();
        if (row >= 0 && !hovered.view().equals(Optional.of(tree))) {
            tree.scrollRowToVisible(row);
            scrolledToHovered = true;
        } else if (scrolledToHovered && hovered.view().isEmpty()) {
            scrolledToHovered = false;
            revealRunning();
        }
    }

    // The running call and its parts are the last rows, so scrolling to the end shows the most callers.
    private void revealRunning() {
        tree.invalidate();
        validate();
        Rectangle last = tree.getRowBounds(tree.getRowCount() - 1);
        Scrolling.scrollTo(
                getViewport(),
                tree.topToShow(last.y + last.height, getViewport().getHeight(), tree.runningRow()));
    }
}
