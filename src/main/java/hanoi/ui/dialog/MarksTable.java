package hanoi.ui.dialog;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.export.marks.Marks;
import hanoi.grading.Report;
import hanoi.submission.Submission;
import hanoi.ui.widget.Look;
import hanoi.ui.widget.Widgets;
import java.awt.Component;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.KeyboardFocusManager;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableColumn;
import javax.swing.table.TableModel;
import javax.swing.table.TableRowSorter;
import org.jspecify.annotations.Nullable;

/** A class's marks, which sort by any column. */
final class MarksTable extends JTable {
    /** A submission and its report. */
    record Row(Submission submission, Report report) {}

    private static final int VERDICT = 1;
    private static final int MAX_COLUMN_WIDTH = 260;

    private final List<Row> rows = new ArrayList<>();
    private final DefaultTableModel model;
    private int generation;

    MarksTable() {
        Stream<String> headings =
                Marks.COLUMNS.stream().map(column -> column.name().replace('_', ' '));
        model = new DefaultTableModel(headings.toArray(), 0);
        setDefaultEditor(Object.class, null);
        setModel(model);
        TableRowSorter<TableModel> sorter = new TableRowSorter<>(model);
        IntStream.range(0, model.getColumnCount())
                .filter(column -> Marks.COLUMNS.get(column).numeric())
                .forEach(column -> sorter.setComparator(
                        column, Comparator.comparing(String::length).thenComparing(Comparator.naturalOrder())));
        setRowSorter(sorter);
        sorter.toggleSortOrder(0);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFillsViewportHeight(true);
        setDefaultRenderer(Object.class, new Cell());
        // The message is long, and is shown under the table.
        removeColumn(getColumnModel().getColumn(model.getColumnCount() - 1));
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        Widgets.named(this, "marks", "Marks");
        fitColumns();
    }

    /** Empties the table, and returns a function that adds a row. Late rows from a cancelled marking are ignored. */
    Consumer<Row> clear() {
        model.setRowCount(0);
        rows.clear();
        int thisGeneration = ++generation;
        return row -> {
            if (thisGeneration == generation) {
                rows.add(row);
                model.addRow(Marks.cellsOf(row.report()).toArray());
                widenFor(Marks.cellsOf(row.report()));
            }
        };
    }

    Optional<Row> selected() {
        return getSelectedRow() < 0
                ? Optional.empty()
                : Optional.of(rows.get(convertRowIndexToModel(getSelectedRow())));
    }

    private void fitColumns() {
        Collections.list(getColumnModel().getColumns()).forEach(column -> column.setPreferredWidth(0));
        widenFor(Marks.COLUMNS.stream().map(column -> column.name() + "  ").toList());
    }

    private void widenFor(List<String> cells) {
        FontMetrics metrics = getFontMetrics(Look.font(Font.BOLD));
        for (TableColumn column : Collections.list(getColumnModel().getColumns())) {
            int needed = Math.min(
                    UIScale.scale(MAX_COLUMN_WIDTH),
                    metrics.stringWidth(cells.get(column.getModelIndex())) + UIScale.scale(18));
            column.setPreferredWidth(Math.max(column.getPreferredWidth(), needed));
        }
    }

    private final class Cell extends DefaultTableCellRenderer {
        Cell() {
            Widgets.plainText(this);
        }

        @Override
        public Component getTableCellRendererComponent(
                JTable table, @Nullable Object value, boolean selected, boolean focused, int row, int shown) {
            super.getTableCellRendererComponent(table, value, selected, false, row, shown);
            int column = convertColumnIndexToModel(shown);
            boolean wrong = row >= 0
                    && Marks.showsFailure(rows.get(convertRowIndexToModel(row)).report(), column);
            setForeground(Look.colour(wrong && !selected ? ColourRole.ERROR : ColourRole.TEXT));
            Widgets.padded(this, 0, 6, 0);
            setFont(Look.font(wrong ? Font.BOLD : Font.PLAIN));
            setHorizontalAlignment(Marks.COLUMNS.get(column).numeric() ? RIGHT : column > VERDICT ? CENTER : LEFT);
            return this;
        }
    }
}
