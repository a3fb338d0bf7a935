package hanoi.ui.table;

import hanoi.draw.ColourRole;
import hanoi.table.Table;
import hanoi.text.Numbers;
import hanoi.ui.look.Look;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Paragraph;
import hanoi.ui.widget.Scrolling;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import java.awt.Dimension;
import java.awt.Point;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javax.swing.JPanel;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.SwingUtilities;

/** A table of any length. It loads the rows around the current one, and more as the user scrolls to either end. */
public final class LongTable extends JPanel {
    private static final int MIN_HEIGHT_WITH_NOTE = 160;

    private final RowWindow window = new RowWindow();
    private final RowGrid grid;
    private final JScrollPane scroller;
    private final Paragraph range = Widgets.padded(Widgets.styled(new Paragraph(2), "muted"), 2, 6, 2);
    private Rows copied = Rows.NONE;
    private boolean adjusting;

    public LongTable(String id, String spokenName, String emptyText) {
        grid = Keys.unbindRunKeys(Widgets.named(new RowGrid(window, emptyText), id, spokenName));
        Keys.unbind(grid, "menu C");
        Keys.unbind(grid, "F8");

        scroller = Scrolling.borderless(new JScrollPane(grid));
        range.setName(id + "Range");
        setLayout(new ColumnLayout(scroller));
        Widgets.styled(this, "surface");
        add(scroller);
        add(range);
        scroller.getVerticalScrollBar().addAdjustmentListener(event -> scrolled(event.getValueIsAdjusting()));
        Widgets.onResize(scroller.getViewport(), () -> adjust(() -> {}));
        Widgets.onResize(
                this,
                () -> adjust(() -> {
                    describeRange();
                    if (window.rows().current().signum() > 0) {
                        Scrolling.scrollTo(scroller.getViewport(), 0);
                    }
                    revealCurrent();
                }));
        grid.addPropertyChangeListener(
                "rowHeight",
                event -> SwingUtilities.invokeLater(() -> adjust(() -> {
                    grid.resetWidths();
                    revealCurrent();
                })));
    }

    @Override
    public void doLayout() {
        super.doLayout();
        Scrolling.endOnWholeRow(scroller, grid.getTableHeader().getPreferredSize().height, grid.getRowHeight());
    }

    public JTable table() {
        return grid;
    }

    public void setFixedWidth(boolean fixed) {
        Widgets.styled(grid, fixed ? "code" : "");
    }

    public void hideHeader() {
        grid.getTableHeader().setPreferredSize(new Dimension());
    }

    /** Says which rows are written in the muted colour. */
    public void setMuted(Predicate<List<String>> muted) {
        grid.setMuted(muted);
    }

    /** Gives the text of some columns a colour, by their names. */
    public void setColours(Function<String, ColourRole> byColumnName) {
        grid.setColours(byColumnName);
    }

    /** Names the columns that are left out where the table is narrow, the least needed first. They are still copied. */
    public void setDispensable(List<String> columnNames) {
        grid.setDispensable(columnNames);
    }

    /** How many columns have no room. */
    public int columnsLeftOut() {
        return grid.leftOut();
    }

    /** Whether it is too wide for its pane, even without its dispensable columns. */
    public boolean overflows() {
        return grid.overflows();
    }

    /** Gives each row a remark, which is drawn across its empty cells and is not copied. */
    public void setRemarks(Function<BigInteger, String> remarks) {
        grid.setRemarks(remarks);
    }

    /** A sentence for the empty space under a few rows. */
    public void setHint(String hint) {
        grid.setHint(hint);
    }

    /** Says which rows are highlighted. */
    public void setHovered(Predicate<List<String>> hovered) {
        grid.setHovered(hovered);
    }

    /** Scrolls to a row, unless a highlighted one is in view already. */
    public void revealHovered(BigInteger row) {
        int index = window.indexOf(row);
        if (index >= 0 && grid.hoveredInView().findAny().isEmpty()) {
            adjust(() -> Scrolling.reveal(scroller, index, index, grid.getRowHeight()));
        }
    }

    /** Scrolls to some rows, counted from 0, of a table that has no current row. */
    public void reveal(int first, int last) {
        adjust(() -> Scrolling.reveal(scroller, first, last, grid.getRowHeight()));
    }

    public void returnToCurrent() {
        adjust(this::revealCurrent);
    }

    public Optional<BigInteger> rowAt(Point point) {
        int index = grid.rowAtPoint(point);
        return index < 0 ? Optional.empty() : Optional.of(window.rowAt(index));
    }

    /** Calls the action when a row is clicked, or Enter is pressed on it. */
    public void onChoose(Consumer<BigInteger> action) {
        IntConsumer choose = index -> {
            if (index >= 0) {
                action.accept(window.rowAt(index));
            }
        };
        Widgets.onClick(grid, point -> choose.accept(grid.rowAtPoint(point)));
        Keys.bind(grid, "ENTER", () -> choose.accept(grid.getSelectedRow()));
    }

    /** Lets the columns shrink to fit the next rows. */
    public void resetWidths() {
        grid.resetWidths();
    }

    public void show(Rows rows) {
        show(rows, rows);
    }

    /** Shows a brief form of some rows. They are still copied in full. */
    public void show(Rows rows, Rows inFull) {
        copied = inFull;
        adjust(() -> {
            // After a long jump back, the numbers are much shorter than the columns.
            if (rows.current().bitLength() + 10 < window.rows().current().bitLength()) {
                grid.resetWidths();
            }
            window.show(rows);
            describeRange();
            int current = window.indexOf(rows.current());
            if (current >= 0) {
                grid.setRowSelectionInterval(current, current);
            }
            revealCurrent();
        });
    }

    /** The selected rows, or all that the window holds if none is. */
    public Table selection() {
        IntStream chosen = grid.getSelectedRowCount() > 0
                ? IntStream.of(grid.getSelectedRows())
                : IntStream.range(0, grid.getRowCount());
        return Table.of(
                grid.getAccessibleContext().getAccessibleName(),
                copied.columns(),
                chosen.mapToObj(window::rowAt).map(copied.cells()).toList());
    }

    private void revealCurrent() {
        int current = window.indexOf(window.rows().current());
        if (current >= 0) {
            // Widths first: they decide whether a scroll bar takes some of the height.
            Scrolling.reveal(scroller, current, current, grid.getRowHeight());
            grid.fitColumns();
            validate();
            Scrolling.reveal(scroller, current, Math.min(current + 1, grid.getRowCount() - 1), grid.getRowHeight());
        }
    }

    private void scrolled(boolean dragging) {
        adjust(() -> {
            JScrollBar bar = scroller.getVerticalScrollBar();
            boolean atEnd = bar.getValue() + bar.getVisibleAmount() > bar.getMaximum() - 2 * grid.getRowHeight();
            if (!dragging && !window.holdsAllRows() && (atEnd || bar.getValue() == 0)) {
                slide(atEnd ? RowWindow.MAX_ROWS / 2 : -RowWindow.MAX_ROWS / 2);
            }
        });
    }

    private void slide(int wanted) {
        int anchor = grid.getSelectionModel().getAnchorSelectionIndex();
        int lead = grid.getSelectionModel().getLeadSelectionIndex();
        int y = scroller.getViewport().getViewPosition().y;
        int moved = window.slide(wanted);
        if (moved == 0) {
            return;
        }
        if (lead >= 0 && lead - moved >= 0 && lead - moved < grid.getRowCount()) {
            grid.setRowSelectionInterval(Math.max(0, Math.min(grid.getRowCount() - 1, anchor - moved)), lead - moved);
        }
        Scrolling.scrollTo(scroller.getViewport(), y - moved * grid.getRowHeight());
        describeRange();
    }

    private void describeRange() {
        range.setTextOrHide(
                window.holdsAllRows() || Look.unscaled(getHeight()) < MIN_HEIGHT_WITH_NOTE
                        ? ""
                        : Numbers.withCommas(window.getRowCount()) + " rows at a time. Scroll for the others.");
    }

    /** Makes a change and fits the columns. Scroll events are ignored meanwhile. */
    private void adjust(Runnable change) {
        if (adjusting) {
            return;
        }
        adjusting = true;
        try {
            change.run();
            grid.fitColumns();
        } finally {
            adjusting = false;
        }
    }
}
