package hanoi.ui.pane;

import static java.util.Objects.requireNonNull;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatTreeUI;
import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.Ink;
import hanoi.playback.Snapshot;
import hanoi.trace.Call;
import hanoi.trace.Part;
import hanoi.trace.Trace;
import hanoi.ui.widget.Look;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.util.Optional;
import javax.swing.JLabel;
import javax.swing.JTree;
import javax.swing.ToolTipManager;
import javax.swing.tree.TreeCellRenderer;
import javax.swing.tree.TreeModel;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;
import org.jspecify.annotations.Nullable;

/** The {@code JTree} of the stack: how its rows are indented and painted. */
final class StackTree extends JTree {
    private static final int HANDLE_WIDTH = 18;
    private static final int WIDEST_INDENT = 15;

    private Snapshot snapshot;
    private StackModel stack;
    private boolean namesFit;

    StackTree(Snapshot snapshot) {
        super((TreeModel) null);
        this.snapshot = snapshot;
        stack = new StackModel(snapshot);
        setLargeModel(true);
        putClientProperty(FlatClientProperties.TREE_PAINT_SELECTION, false);
        setShowsRootHandles(true);
        setToggleClickCount(0);
        setScrollsOnExpand(false);
        setCellRenderer(new Renderer());
        getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
        ToolTipManager.sharedInstance().registerComponent(this);
        Widgets.repaintOnFocus(this);
        addTreeSelectionListener(event -> repaint());
    }

    /** Shows a step, open down to its running call, and returns that call's path. */
    TreePath show(Snapshot next) {
        snapshot = next;
        stack = new StackModel(next);
        setModel(stack);
        TreePath running = stack.runningPath();
        makeVisible(running);
        expandPath(running);
        setSelectionPath(running);
        return running;
    }

    /** The path whose row is at this point, unless the point is left of the row, where its handle is. */
    Optional<TreePath> pathAt(Point point) {
        return Optional.ofNullable(getClosestPathForLocation(point.x, point.y)).filter(path -> {
            Rectangle row = getPathBounds(path);
            return row != null && point.x >= row.x && point.y < row.y + row.height;
        });
    }

    private StackRow rowOf(Object node) {
        return new StackRow((Part) node, stack.frameOf((Part) node), stack.step());
    }

    // At the usual indent, 65 frames would be wider than the screen.
    private int indentAt(int depth) {
        float each = Math.min(
                UIScale.scale((float) WIDEST_INDENT),
                getWidth() * 0.18f / (snapshot.trace().greatestDepth() + 1));
        return UIScale.scale(HANDLE_WIDTH) + Math.round(depth * each);
    }

    @Override
    public void updateUI() {
        setUI(new FlatTreeUI() {
            @Override
            protected int getRowX(int row, int depth) {
                return indentAt(depth);
            }

            // Letters are commands, so they must not also search the rows.
            @Override
            protected KeyListener createKeyListener() {
                return new KeyAdapter() {};
            }
        });
    }

    @Override
    public String convertValueToText(
            @Nullable Object node, boolean selected, boolean open, boolean leaf, int row, boolean focused) {
        return node instanceof Part ? rowOf(node).inWords() : "";
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return pathAt(event.getPoint())
                .map(path -> rowOf(path.getLastPathComponent()).inWords())
                .orElse(null);
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public Dimension getPreferredSize() {
        return Scrolling.padded(this, new Dimension(0, getRowCount() * getRowHeight()), getRowHeight());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Rectangle clip = graphics.getClipBounds();
        int last = Math.min(getRowCount() - 1, (clip.y + clip.height) / getRowHeight());
        for (int row = clip.y / getRowHeight(); row <= last; row++) {
            StackRow content = rowOf(getPathForRow(row).getLastPathComponent());
            if (content.isNow()) {
                graphics.setColor(Look.colour(content.part() instanceof Call ? Ink.RUNNING : Ink.WAITING));
                graphics.fillRect(0, row * getRowHeight(), getWidth(), getRowHeight());
            }
        }
        Look.paint(graphics, surface -> {
            Trace trace = snapshot.trace();
            double room = Look.unscaled(getWidth() - indentAt(trace.greatestDepth() - 1));
            namesFit = StackRow.namedWidth(surface, trace.call(trace.calls())) <= room;
            if (isFocusOwner()) {
                Look.markFocus(
                        surface,
                        new Rectangle(
                                0, Math.max(0, getLeadSelectionRow()) * getRowHeight(), getWidth(), getRowHeight()));
            }
        });
        super.paintComponent(graphics);
    }

    @Override
    public boolean isOpaque() {
        return false;
    }

    private final class Renderer extends JLabel implements TreeCellRenderer {
        private @Nullable StackRow content;

        @Override
        public Component getTreeCellRendererComponent(
                JTree tree, Object node, boolean selected, boolean open, boolean leaf, int row, boolean focused) {
            content = rowOf(node);
            setText(content.inWords());
            return this;
        }

        // Every row reaches past the tree's right edge, and is painted up to that edge.
        @Override
        public Dimension getPreferredSize() {
            return new Dimension(Math.max(1, StackTree.this.getWidth()), getRowHeight());
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            StackRow row = requireNonNull(content);
            double width = Look.unscaled(StackTree.this.getWidth() - getX());
            Look.paint(graphics, surface -> row.paint(surface, width, Look.unscaled(getHeight()), namesFit));
        }
    }
}
