package hanoi.ui.pane;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.ui.FlatTreeUI;
import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.Shapes;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.stack.StackRow;
import hanoi.playback.HoveredCall;
import hanoi.playback.Snapshot;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Widgets;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyListener;
import java.awt.event.MouseEvent;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.JLabel;
import javax.swing.JTree;
import javax.swing.ToolTipManager;
import javax.swing.UIManager;
import javax.swing.tree.AbstractLayoutCache;
import javax.swing.tree.TreeCellRenderer;
import javax.swing.tree.TreeModel;
import javax.swing.tree.TreePath;
import javax.swing.tree.TreeSelectionModel;
import org.jspecify.annotations.Nullable;

/** The {@code JTree} of the stack: a box for each live frame, whose handle opens what that frame has finished. */
final class StackTree extends JTree {
    private static final int HANDLE_WIDTH = 18;
    private static final int INDENT = 14;
    private static final int MARGIN = 6;

    private final HoveredCall hovered;
    /** The calls that the user has opened. They stay open from step to step. */
    private final Set<BigInteger> opened = new HashSet<>();

    private Snapshot snapshot;
    private StackModel stack;

    StackTree(Snapshot snapshot, HoveredCall hovered) {
        super((TreeModel) null);
        this.hovered = hovered;
        this.snapshot = snapshot;
        stack = new StackModel(snapshot);
        putClientProperty(FlatClientProperties.TREE_PAINT_SELECTION, false);
        setRowHeight(0);
        setRootVisible(false);
        setShowsRootHandles(true);
        setToggleClickCount(0);
        setScrollsOnExpand(false);
        setCellRenderer(new Renderer());
        getSelectionModel().setSelectionMode(TreeSelectionModel.SINGLE_TREE_SELECTION);
        ToolTipManager.sharedInstance().registerComponent(this);
        Widgets.repaintOnFocus(Widgets.padded(this, 2, 0, 2));
        addTreeSelectionListener(event -> repaint());
    }

    void show(Snapshot next) {
        if (!next.trace().equals(snapshot.trace())) {
            opened.clear();
        }
        snapshot = next;
        stack = new StackModel(next);
        if (getParent() != null && getParent().getHeight() > 0) {
            int room = getParent().getHeight() - getInsets().top - getInsets().bottom;
            stack.outline.squeezeInto(Math.max(MARGIN, widthAt(1)), Look.unscaled(room), Look.measurer());
        }
        setModel(stack);
        for (int row = 0; row < getRowCount() && !opened.isEmpty(); row++) {
            if (rowAt(row).call().filter(call -> opened.contains(call.number())).isPresent()) {
                expandRow(row);
            }
        }
        setSelectionPath(stack.runningPath());
    }

    int runningRow() {
        return getRowForPath(stack.runningPath());
    }

    @Override
    protected void setExpandedState(TreePath path, boolean isOpen) {
        if (path.getLastPathComponent() instanceof StackRow row && row.call().isPresent()) {
            if (isOpen) {
                opened.add(row.call().get().number());
            } else {
                opened.remove(row.call().get().number());
            }
        }
        super.setExpandedState(path, isOpen);
    }

    /** The row at this point, unless the point is left of it, where its handle is. */
    Optional<StackRow> rowAt(Point point) {
        int row = getClosestRowForLocation(point.x, point.y);
        Rectangle bounds = getRowBounds(row);
        return bounds != null && point.x >= bounds.x && point.y < bounds.y + bounds.height
                ? Optional.of(rowAt(row))
                : Optional.empty();
    }

    StackRow rowAt(int row) {
        return (StackRow) getPathForRow(row).getLastPathComponent();
    }

    /** The row of the hovered call, or of the frame that has finished it. Otherwise -1. */
    int hoveredRow() {
        BigInteger number = hovered.call().orElse(null);
        if (number == null || number.compareTo(snapshot.step().calls()) > 0) {
            return -1;
        }
        return IntStream.range(0, getRowCount())
                .filter(row ->
                        rowAt(row).call().filter(call -> call.holds(number)).isPresent())
                .max()
                .orElse(-1);
    }

    boolean hasHandles() {
        return stack.outline.frames().stream().anyMatch(stack.outline::hasRowsUnder);
    }

    static void paintHandle(Surface surface, double x, double y, boolean isOpen) {
        Color colour = Look.colour(ColourRole.MUTED);
        surface.stroke(Shapes.rounded(Shapes.centred(x, y, 10, 10), 2), colour, 1);
        surface.stroke(Shapes.line(x - 2.5, y, x + 2.5, y), colour, 1);
        if (!isOpen) {
            surface.stroke(Shapes.line(x, y - 2.5, x, y + 2.5), colour, 1);
        }
    }

    private static int indentAt(int depth) {
        return UIScale.scale(HANDLE_WIDTH + Math.max(0, depth - 1) * INDENT);
    }

    /** The width of a box at this depth. It leaves room for a scroll bar, so that no box changes shape when one appears. */
    private double widthAt(int depth) {
        Container pane = getParent() == null ? this : getParent().getParent();
        return Look.unscaled(pane.getWidth() - indentAt(depth) - UIScale.scale(UIManager.getInt("ScrollBar.width")))
                - 1;
    }

    @Override
    public void updateUI() {
        setUI(new FlatTreeUI() {
            private final TextMeasurer measurer = Look.measurer();

            @Override
            protected int getRowX(int row, int depth) {
                return indentAt(depth);
            }

            @Override
            protected AbstractLayoutCache.NodeDimensions createNodeDimensions() {
                return new AbstractLayoutCache.NodeDimensions() {
                    @Override
                    public Rectangle getNodeDimensions(
                            Object node, int row, int depth, boolean open, @Nullable Rectangle into) {
                        double width = Math.max(MARGIN, widthAt(depth));
                        double height = node instanceof StackRow shown ? shown.height(width, measurer) : 0;
                        Rectangle bounds = into == null ? new Rectangle() : into;
                        bounds.setBounds(
                                indentAt(depth), 0, UIScale.scale((int) width + 1), UIScale.scale((int) height));
                        return bounds;
                    }
                };
            }

            // An arrow here would be taken for a stack pointer.
            @Override
            protected void paintExpandControl(
                    Graphics graphics,
                    Rectangle clip,
                    Insets insets,
                    Rectangle bounds,
                    TreePath path,
                    int row,
                    boolean isOpen,
                    boolean wasOpened,
                    boolean isLeaf) {
                double x = Look.unscaled(bounds.x - getRightChildIndent()) + 1;
                double y = Look.unscaled(bounds.y + bounds.height / 2);
                if (!isLeaf) {
                    Look.paint(graphics, surface -> paintHandle(surface, x, y, isOpen));
                }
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
        return node instanceof StackRow shown ? shown.description() : "";
    }

    /** The space keeps a text that starts with {@code <html>} plain. */
    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        return rowAt(event.getPoint()).map(row -> " " + row.description()).orElse(null);
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    /** With the blank space after the last row that lets it scroll to the end without cutting the top row in half. */
    @Override
    public Dimension getPreferredSize() {
        int height = super.getPreferredSize().height;
        int visible = getParent() == null ? height : getParent().getHeight();
        return new Dimension(
                0,
                height <= visible || getRowCount() == 0
                        ? height
                        : Math.max(height, topToShow(height, visible, getRowCount() - 1) + visible));
    }

    /** The top of the first whole row from which a view of this height reaches down to {@code bottom}, but at most that of {@code lastRow}. */
    int topToShow(int bottom, int visible, int lastRow) {
        if (bottom <= visible) {
            return 0;
        }
        int row = getClosestRowForLocation(0, bottom - visible - 1);
        return getRowBounds(Math.min(lastRow, row + 1)).y;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Rectangle lit = getRowBounds(hoveredRow());
        if (lit != null) {
            Look.paint(graphics, surface -> Look.outline(surface, lit, ColourRole.HOVER_MARK));
        }
        Rectangle chosen = isFocusOwner() ? getRowBounds(getLeadSelectionRow()) : null;
        if (chosen != null) {
            Look.paint(graphics, surface -> Look.markFocus(surface, chosen));
        }
    }

    private final class Renderer extends JLabel implements TreeCellRenderer {
        private @Nullable StackRow content;
        private int depth;

        @Override
        public Component getTreeCellRendererComponent(
                JTree tree, Object node, boolean selected, boolean open, boolean leaf, int row, boolean focused) {
            content = node instanceof StackRow shown ? shown : null;
            TreePath path = getPathForRow(row);
            depth = path == null ? 1 : path.getPathCount() - 1;
            return this;
        }

        // For a screen reader.
        @Override
        public String getText() {
            return content == null ? "" : content.description();
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            StackRow row = content;
            if (row != null) {
                Look.paint(graphics, surface -> row.paint(surface, Look.palette(), Math.max(MARGIN, widthAt(depth))));
            }
        }
    }
}
