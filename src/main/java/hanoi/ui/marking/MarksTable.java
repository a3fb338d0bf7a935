package hanoi.ui.marking;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.grading.CaseResult;
import hanoi.grading.Criterion;
import hanoi.grading.Report;
import hanoi.marking.MarkedRow;
import hanoi.text.Words;
import hanoi.ui.look.Look;
import hanoi.ui.table.StyledCell;
import hanoi.ui.widget.Widgets;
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
import javax.swing.RowSorter;
import javax.swing.SortOrder;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableColumn;
import javax.swing.table.TableModel;
import javax.swing.table.TableRowSorter;

/** A class's marks, which sort by any column. The rows that need a look come first. */
final class MarksTable extends JTable {
    private static final int VERDICT = 1;
    private static final int SCORE = 2;
    private static final int LOOK = 3;
    private static final int MAX_COLUMN_WIDTH = 260;

    private final List<MarkedRow> rows = new ArrayList<>();
    private final DefaultTableModel model = new DefaultTableModel();
    private List<Criterion> criteria = List.of();
    private int generation;

    MarksTable() {
        setDefaultEditor(Object.class, null);
        setModel(model);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFillsViewportHeight(true);
        setDefaultRenderer(Object.class, new Cell());
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        getTableHeader().putClientProperty(FlatClientProperties.STYLE, "sortIconPosition: top; height: 32");
        Widgets.named(this, "marks", "Marks");
    }

    /** A narrow window scrolls sideways, so that no word is cut. */
    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getPreferredSize().width <= getParent().getWidth();
    }

    /** Empties the table, and returns a function that adds a row. Late rows from a cancelled marking are ignored. */
    Consumer<MarkedRow> clear(boolean isHanoi) {
        criteria = isHanoi ? Criterion.YES_OR_NO : List.of(Criterion.COMPILES, Criterion.RECURSIVE);
        List<String> headings = Stream.of(
                        List.of("student", "verdict", "score", "to check"),
                        criteria.stream().map(Words::of).toList(),
                        List.of(isHanoi ? "first bad move" : "cases right", "comment"))
                .flatMap(List::stream)
                .toList();
        setRowSorter(null);
        rows.clear();
        model.setDataVector(new Object[0][], headings.toArray());
        TableRowSorter<TableModel> sorter = new TableRowSorter<>(model);
        Comparator<String> byNumber =
                Comparator.comparingDouble(cell -> cell.isEmpty() ? -1 : Double.parseDouble(cell.split(" ", 2)[0]));
        sorter.setComparator(SCORE, byNumber);
        sorter.setComparator(headings.size() - 2, byNumber);
        sorter.setSortKeys(List.of(
                new RowSorter.SortKey(LOOK, SortOrder.DESCENDING), new RowSorter.SortKey(0, SortOrder.ASCENDING)));
        setRowSorter(sorter);
        Collections.list(getColumnModel().getColumns()).forEach(column -> column.setPreferredWidth(0));
        widenFor(headings, getTableHeader().getFont());
        int thisGeneration = ++generation;
        return row -> {
            if (thisGeneration == generation) {
                rows.add(row);
                model.addRow(cellsOf(row).toArray());
                widenFor(cellsOf(row), Look.font(Font.BOLD));
            }
        };
    }

    /** Shows the row in place of the one for the same submission. It keeps its place, so that it does not jump away while the teacher types. */
    void update(MarkedRow row) {
        int index = indexOf(row);
        rows.set(index, row);
        List<String> cells = cellsOf(row);
        for (int column = 0; column < cells.size(); column++) {
            if (!cells.get(column).equals(model.getValueAt(index, column))) {
                model.setValueAt(cells.get(column), index, column);
            }
        }
        widenFor(cells, Look.font(Font.BOLD));
    }

    boolean has(MarkedRow row) {
        return indexOf(row) >= 0;
    }

    private int indexOf(MarkedRow row) {
        return IntStream.range(0, rows.size())
                .filter(i -> rows.get(i).submission().equals(row.submission()))
                .findFirst()
                .orElse(-1);
    }

    /** Puts each row in its place again, after updates. */
    void sort() {
        getRowSorter().allRowsChanged();
    }

    Optional<MarkedRow> selected() {
        return getSelectedRow() < 0
                ? Optional.empty()
                : Optional.of(rows.get(convertRowIndexToModel(getSelectedRow())));
    }

    /** Selects the next row that the teacher has to look at, going round to the top. */
    void selectNextToCheck() {
        for (int step = 1; step <= getRowCount(); step++) {
            int next = (getSelectedRow() + step) % getRowCount();
            if (rows.get(convertRowIndexToModel(next)).isToCheck()) {
                changeSelection(next, 0, false, false);
                return;
            }
        }
    }

    private List<String> cellsOf(MarkedRow row) {
        Report report = row.report();
        List<String> cells = new ArrayList<>(List.of(
                report.files().student().name(),
                report.verdict(),
                report.mark().scoreText(),
                row.isToCheck() ? "yes" : ""));
        criteria.forEach(criterion -> cells.add(criterion.cellOf(report)));
        boolean hasCount = report.cases().stream().anyMatch(CaseResult::hasRun)
                && report.cases().stream().noneMatch(each -> each.state() == CaseResult.State.UNDECIDED);
        long right = report.cases().stream().filter(CaseResult::passed).count();
        cells.add(
                !hasCount
                        ? report.firstBadMove().stream()
                                .mapToObj(String::valueOf)
                                .findFirst()
                                .orElse("")
                        : right + " of " + report.cases().size());
        cells.add(report.mark().comment());
        return cells;
    }

    private boolean showsFailure(Report report, int column) {
        int criterion = column - LOOK - 1;
        if (criterion >= 0 && criterion < criteria.size()) {
            return criteria.get(criterion).shareMetBy(report).orElse(1) < 1;
        }
        return column == VERDICT && !report.passed() && report.isJudged();
    }

    private void widenFor(List<String> cells, Font font) {
        FontMetrics metrics = getFontMetrics(font);
        for (TableColumn column : Collections.list(getColumnModel().getColumns())) {
            int needed = Math.min(
                    UIScale.scale(MAX_COLUMN_WIDTH),
                    metrics.stringWidth(cells.get(column.getModelIndex())) + UIScale.scale(14));
            column.setPreferredWidth(Math.max(column.getPreferredWidth(), needed));
        }
    }

    private final class Cell extends StyledCell {
        Cell() {
            super(false);
        }

        @Override
        protected void style(int row, int shown, boolean selected) {
            int column = convertColumnIndexToModel(shown);
            boolean wrong = row >= 0
                    && showsFailure(rows.get(convertRowIndexToModel(row)).report(), column);
            setForeground(Look.colour(wrong && !selected ? ColourRole.ERROR : ColourRole.TEXT));
            Widgets.padded(this, 0, 6, 0);
            setFont(Look.font(wrong || column == LOOK ? Font.BOLD : Font.PLAIN));
            setHorizontalAlignment(column > VERDICT && column < model.getColumnCount() - 1 ? CENTER : LEFT);
        }
    }
}
