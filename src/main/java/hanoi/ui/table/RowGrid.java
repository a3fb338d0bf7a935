package hanoi.ui.table;

import com.formdev.flatlaf.ui.FlatTableHeaderBorder;
import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.draw.Surface;
import hanoi.draw.TextStyle;
import hanoi.table.Column;
import hanoi.ui.look.Look;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Insets;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.JViewport;
import javax.swing.SwingConstants;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.JTableHeader;
import javax.swing.table.TableColumn;
import org.jspecify.annotations.Nullable;

/** The {@code JTable} inside a {@link LongTable}: how its cells look, and how wide its columns are. */
final class RowGrid extends JTable {
    private static final int MIN_PADDING = 4;
    private static final int PADDING = 6;
    private static final int MAX_SPREAD = 24;
    private static final int ROOM_FOR_LAST = 150;
    private static final int MIN_ROOM_FOR_REMARK = 100;

    private final RowWindow window;
    private final String emptyText;
    private String hint = "";
    private Predicate<List<String>> muted = cells -> false;
    private Predicate<List<String>> hovered = cells -> false;
    private Function<String, ColourRole> colourOfColumn = name -> ColourRole.TEXT;
    private Function<BigInteger, String> remarks = row -> "";
    private List<String> dispensable = List.of();
    private int leftOut;
    private boolean overflows;
    private int[] needed = new int[0];
    private int padding;
    /** The columns that have had some text in view. */
    private final BitSet used = new BitSet();

    RowGrid(RowWindow window, String emptyText) {
        super(window);
        this.window = window;
        this.emptyText = emptyText;
        setAutoResizeMode(AUTO_RESIZE_OFF);
        setFillsViewportHeight(true);
        setDefaultRenderer(Object.class, new Cell());
        getTableHeader().setReorderingAllowed(false);
        getTableHeader().setResizingAllowed(false);
        // Tab leaves the table, and does not walk through its cells.
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        Widgets.repaintOnFocus(this);
    }

    void setMuted(Predicate<List<String>> muted) {
        this.muted = muted;
    }

    void setColours(Function<String, ColourRole> byColumnName) {
        colourOfColumn = byColumnName;
    }

    void setRemarks(Function<BigInteger, String> remarks) {
        this.remarks = remarks;
    }

    void setHint(String hint) {
        this.hint = hint;
    }

    void setDispensable(List<String> columnNames) {
        dispensable = columnNames;
    }

    int leftOut() {
        return leftOut;
    }

    boolean overflows() {
        return overflows;
    }

    void setHovered(Predicate<List<String>> hovered) {
        this.hovered = hovered;
    }

    /** The visible rows that are highlighted. */
    IntStream hoveredInView() {
        return rowsInView().filter(index -> hovered.test(window.cellsAt(index)));
    }

    private IntStream rowsInView() {
        Rectangle view = ((JViewport) getParent()).getViewRect();
        return IntStream.range(
                Math.max(0, view.y / getRowHeight()),
                Math.min(getRowCount(), (view.y + view.height + getRowHeight() / 2) / getRowHeight()));
    }

    void resetWidths() {
        needed = new int[0];
        used.clear();
    }

    /** Widens the columns to fit the visible rows. They never shrink, or they would flicker as the run plays. */
    void fitColumns() {
        int columns = getColumnModel().getColumnCount();
        if (columns == 0 || columns != window.getColumnCount()) {
            return;
        }
        if (needed.length != columns) {
            needed = new int[columns];
            used.clear();
        }
        JTableHeader header = getTableHeader();
        measure(window.rows().columns().stream().map(Column::name).toList(), header.getFontMetrics(header.getFont()));
        Rectangle view = ((JViewport) getParent()).getViewRect();
        rowsInView().forEach(index -> measure(window.cellsAt(index), getFontMetrics(getFont())));
        rowsInView()
                .forEach(index -> IntStream.range(0, columns)
                        .filter(column -> !window.cellsAt(index).get(column).isEmpty())
                        .forEach(used::set));
        List<Integer> shown = columnsThatFit(view.width);
        int before = leftOut;
        leftOut = columns - shown.size();
        firePropertyChange(HasLegend.LEGEND, before, leftOut);
        int last = shown.get(shown.size() - 1);
        // The last column is usually the widest once it fills, so keep room for it.
        int text = shown.stream().mapToInt(column -> needed[column]).sum();
        int kept = text + Math.max(0, UIScale.scale(ROOM_FOR_LAST) - needed[last]);
        padding = Math.max(
                UIScale.scale(MIN_PADDING), Math.min(UIScale.scale(PADDING), (view.width - kept) / (2 * shown.size())));
        overflows = view.width > 0 && text + 2 * shown.size() * padding > view.width;
        int spare = Math.max(0, view.width - text - 2 * shown.size() * padding);
        int spread = Math.min(
                UIScale.scale(MAX_SPREAD), Math.max(0, view.width - kept - 2 * shown.size() * padding) / shown.size());
        for (int column = 0; column < columns; column++) {
            int share = shown.contains(column) ? spread : 0;
            int extra = column == last ? spare : share;
            int width = shown.contains(column) ? needed[column] + 2 * padding + extra : 0;
            spare -= extra;
            TableColumn each = getColumnModel().getColumn(column);
            each.setMinWidth(0);
            each.setPreferredWidth(width);
            each.setWidth(width);
        }
    }

    /**
     * The columns to show in this width. To avoid scrolling sideways, columns that are still empty are dropped first,
     * and then the dispensable ones in order.
     */
    private List<Integer> columnsThatFit(int width) {
        List<String> names = window.rows().columns().stream().map(Column::name).toList();
        List<Integer> shown =
                new ArrayList<>(IntStream.range(0, needed.length).boxed().toList());
        Stream<String> empty = IntStream.range(0, needed.length)
                .filter(column -> !used.get(column) && !used.isEmpty() && !dispensable.isEmpty())
                .mapToObj(names::get);
        for (String name : Stream.concat(empty, dispensable.stream()).toList()) {
            if (width > 0
                    && shown.size() > 1
                    && shown.stream()
                                    .mapToInt(column -> needed[column] + 2 * UIScale.scale(MIN_PADDING))
                                    .sum()
                            > width) {
                shown.remove(Integer.valueOf(names.indexOf(name)));
            }
        }
        return shown;
    }

    private ColourRole colourOf(int column, ColourRole usual) {
        List<Column> columns = window.rows().columns();
        ColourRole own = column < columns.size()
                ? colourOfColumn.apply(columns.get(column).name())
                : ColourRole.TEXT;
        return own == ColourRole.TEXT ? usual : own;
    }

    private void measure(List<String> cells, FontMetrics metrics) {
        for (int column = 0; column < needed.length; column++) {
            needed[column] = Math.max(
                    needed[column], metrics.stringWidth(cells.get(column)) + indentOf(column) + UIScale.scale(1) + 1);
        }
    }

    @Override
    public void createDefaultColumnsFromModel() {
        super.createDefaultColumnsFromModel();
        for (TableColumn column : Collections.list(getColumnModel().getColumns())) {
            column.setHeaderRenderer((table, value, selected, focused, row, index) -> {
                JLabel label = (JLabel) getTableHeader()
                        .getDefaultRenderer()
                        .getTableCellRendererComponent(table, value, false, false, row, index);
                label.setHorizontalAlignment(alignmentOf(index));
                label.setForeground(Look.colour(colourOf(index, ColourRole.MUTED)));
                label.setBorder(new FlatTableHeaderBorder() {
                    @Override
                    public Insets getBorderInsets(Component cell, Insets insets) {
                        insets.set(0, padding + indentOf(index), 0, padding);
                        return insets;
                    }
                });
                return label;
            });
        }
    }

    @Override
    public Dimension getPreferredSize() {
        return Scrolling.padded(this, super.getPreferredSize(), getRowHeight());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Rectangle view = getVisibleRect();
        Look.paint(graphics, surface -> {
            String text = getRowCount() == 0 ? emptyText : hint;
            TextStyle style = TextStyle.plain(13, Look.colour(ColourRole.MUTED));
            double y = Math.max(Look.unscaled(view.height) * 0.42, Look.unscaled(getRowCount() * getRowHeight()) + 16);
            for (String line : surface.wrapped(text, Look.unscaled(view.width) - 24, style)) {
                surface.textCentred(line, Look.unscaled(view.x + view.width / 2), y, style);
                y += 18;
            }
            rowsInView().forEach(index -> paintRemark(surface, index, view));
            int current = window.indexOf(window.rows().current());
            if (current >= 0) {
                surface.fill(
                        new Rectangle2D.Double(
                                Look.unscaled(view.x),
                                Look.unscaled(current * getRowHeight()),
                                3,
                                Look.unscaled(getRowHeight())),
                        Look.colour(ColourRole.RUNNING_MARK));
            }
            hoveredInView()
                    .forEach(index -> Look.markHovered(
                            surface, new Rectangle(view.x, index * getRowHeight(), view.width, getRowHeight()), false));
            if (isFocusOwner()) {
                int lead = getSelectionModel().getLeadSelectionIndex();
                Rectangle row =
                        lead < 0 ? view : new Rectangle(view.x, lead * getRowHeight(), view.width, getRowHeight());
                Look.markFocus(surface, row);
            }
        });
    }

    /** Writes a row's remark across the empty cells at its end. */
    private void paintRemark(Surface surface, int index, Rectangle view) {
        List<String> cells = window.cellsAt(index);
        int first = cells.size();
        while (first > 0 && cells.get(first - 1).isEmpty()) {
            first--;
        }
        String remark = first < cells.size() ? remarks.apply(window.rowAt(index)) : "";
        if (remark.isEmpty()) {
            return;
        }
        Rectangle cell = getCellRect(index, first, true);
        int left = cell.x + padding + indentOf(first);
        double room = Look.unscaled(view.x + view.width - left - padding);
        TextStyle style = TextStyle.plain(13, Look.colour(ColourRole.MUTED));
        if (room >= MIN_ROOM_FOR_REMARK) {
            String text = surface.ellipsize(remark, room, style);
            Rectangle2D box = new Rectangle2D.Double(
                    Look.unscaled(left),
                    Look.unscaled(cell.y),
                    surface.widthOf(text, style) + 2,
                    Look.unscaled(cell.height));
            // This covers the lines between the cells.
            surface.fill(
                    box,
                    prepareRenderer(getCellRenderer(index, first), index, first).getBackground());
            surface.textLeft(text, box.getX(), box.getCenterY(), style);
        }
    }

    /** Indent text that follows a number, or "4" and "7 seconds" would read as "47 seconds". */
    private int indentOf(int column) {
        if (column == 0) {
            return UIScale.scale(4);
        }
        boolean afterNumber = alignmentOf(column - 1) == SwingConstants.RIGHT;
        return afterNumber && alignmentOf(column) == SwingConstants.LEFT ? UIScale.scale(4) : 0;
    }

    private int alignmentOf(int column) {
        // While its columns are being replaced, the table still asks about the old ones.
        List<Column> columns = window.rows().columns();
        return column < columns.size() && columns.get(column).numeric() ? SwingConstants.RIGHT : SwingConstants.LEFT;
    }

    private final class Cell extends DefaultTableCellRenderer {

        Cell() {
            Widgets.plainText(this);
        }

        @Override
        public Component getTableCellRendererComponent(
                JTable table, @Nullable Object value, boolean selected, boolean focused, int index, int column) {
            setValue(value);
            setFont(table.getFont());
            setBorder(BorderFactory.createEmptyBorder(0, padding + indentOf(column), 0, padding));
            if (index < 0 || index >= window.getRowCount()) {
                return this;
            }
            boolean current = window.rowAt(index).equals(window.rows().current());
            boolean selectedAlone = selected
                    && getSelectionModel().getMinSelectionIndex()
                            == getSelectionModel().getMaxSelectionIndex();
            ColourRole usual = selected ? ColourRole.SELECTION : ColourRole.SURFACE;
            ColourRole background = current && (!selected || selectedAlone) ? ColourRole.RUNNING : usual;
            setBackground(Look.colour(
                    background == ColourRole.SURFACE && hovered.test(window.cellsAt(index))
                            ? ColourRole.HOVER
                            : background));
            setForeground(Look.colour(
                    !current && muted.test(window.cellsAt(index))
                            ? ColourRole.MUTED
                            : colourOf(column, ColourRole.TEXT)));
            setHorizontalAlignment(alignmentOf(column));
            return this;
        }
    }
}
