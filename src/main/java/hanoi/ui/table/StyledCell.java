package hanoi.ui.table;

import hanoi.ui.widget.Widgets;
import java.awt.Component;
import javax.swing.JTable;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;

/** Draws a table's cell or heading as plain text, never as HTML. A subclass gives it its colours and font. */
public abstract class StyledCell extends DefaultTableCellRenderer {
    private final boolean showsFocus;

    protected StyledCell(boolean showsFocus) {
        this.showsFocus = showsFocus;
        Widgets.plainText(this);
    }

    /** The row and the column are those on the screen. A heading has the row -1. */
    protected abstract void style(int row, int column, boolean selected);

    @Override
    public final Component getTableCellRendererComponent(
            JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int column) {
        super.getTableCellRendererComponent(table, value, selected, focused && showsFocus, row, column);
        style(row, column, selected);
        return this;
    }
}
