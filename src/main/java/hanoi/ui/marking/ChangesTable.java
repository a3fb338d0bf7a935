package hanoi.ui.marking;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.export.gradebook.GradeChange;
import hanoi.export.gradebook.GradeChanges;
import hanoi.ui.look.Look;
import hanoi.ui.table.StyledCell;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.Font;
import java.awt.KeyboardFocusManager;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.JTable;
import javax.swing.ListSelectionModel;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.TableCellRenderer;

/** Each student's old and new grade. What needs a decision comes first, and a grade that is there already has a box to tick if it is to be replaced. */
final class ChangesTable extends JTable {
    private static final List<String> HEADINGS =
            List.of("student", "in the gradebook", "new score", "replace", "what happens");
    private static final List<Integer> WIDTHS = List.of(250, 125, 85, 65, 475);
    private static final int REPLACE = 3;

    private final Set<GradeChange> replaced = new HashSet<>();
    private final Model model = new Model();
    private final Runnable onChange;
    private List<GradeChanges.Unmatched> unmatched = List.of();
    private List<GradeChange> changes = List.of();

    ChangesTable(Runnable onChange) {
        this.onChange = onChange;
        setModel(model);
        setFillsViewportHeight(true);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        getTableHeader().setReorderingAllowed(false);
        getTableHeader().putClientProperty(FlatClientProperties.STYLE, "height: 32");
        setDefaultRenderer(Object.class, new Cell());
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        IntStream.range(0, WIDTHS.size())
                .forEach(column ->
                        getColumnModel().getColumn(column).setPreferredWidth(UIScale.scale(WIDTHS.get(column))));
        Keys.bind(this, "SPACE", () -> {
            if (getSelectedRow() >= 0 && isCellEditable(getSelectedRow(), REPLACE)) {
                setValueAt(!isReplaced(changeAt(getSelectedRow())), getSelectedRow(), REPLACE);
            }
        });
        Widgets.named(this, "gradeChanges", "The changes to the gradebook");
    }

    void show(List<GradeChange> all, List<GradeChanges.Unmatched> others) {
        unmatched = others;
        changes = all.stream()
                .sorted(Comparator.comparing(GradeChange::kind)
                        .thenComparing(change -> change.warnings().isEmpty()))
                .toList();
        replaced.clear();
        model.fireTableDataChanged();
    }

    boolean isReplaced(GradeChange change) {
        return replaced.contains(change);
    }

    void replaceAll(boolean replace) {
        replaced.clear();
        if (replace) {
            replaced.addAll(changes);
        }
        model.fireTableDataChanged();
        onChange.run();
    }

    @Override
    public TableCellRenderer getCellRenderer(int row, int column) {
        return getDefaultRenderer(isCellEditable(row, column) ? Boolean.class : Object.class);
    }

    private GradeChange changeAt(int row) {
        return changes.get(row - unmatched.size());
    }

    private List<Object> cellsOf(int row) {
        if (row < unmatched.size()) {
            GradeChanges.Unmatched each = unmatched.get(row);
            return List.of(
                    each.student(),
                    "",
                    each.mark().inWords().orElse(""),
                    "",
                    "Not matched: " + each.reason().text());
        }
        GradeChange change = changeAt(row);
        Object box = change.kind() == GradeChange.Kind.HAS_A_GRADE ? isReplaced(change) : "";
        return List.of(change.cell().student(), change.cell().old(), change.score(), box, outcomeOf(change));
    }

    private String outcomeOf(GradeChange change) {
        String outcome = switch (change.kind()) {
            case HAS_A_GRADE ->
                isReplaced(change)
                        ? "Replaced by " + change.score()
                        : "Keeps " + change.cell().old();
            case NO_SCORE -> "Left as it is: no score yet";
            case NO_SUBMISSION -> "Left as it is: no submission";
            case EMPTY -> "Filled in";
            case SAME -> "Already the same";
        };
        return change.warnings().isEmpty() || !change.isWritten(this::isReplaced)
                ? outcome
                : outcome + ": " + String.join("; ", change.warnings());
    }

    private final class Model extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return unmatched.size() + changes.size();
        }

        @Override
        public int getColumnCount() {
            return HEADINGS.size();
        }

        @Override
        public String getColumnName(int column) {
            return HEADINGS.get(column);
        }

        @Override
        public Class<?> getColumnClass(int column) {
            return column == REPLACE ? Boolean.class : Object.class;
        }

        @Override
        public Object getValueAt(int row, int column) {
            return cellsOf(row).get(column);
        }

        @Override
        public boolean isCellEditable(int row, int column) {
            return getValueAt(row, column) instanceof Boolean;
        }

        @Override
        public void setValueAt(Object isTicked, int row, int column) {
            if (isTicked.equals(true)) {
                replaced.add(changeAt(row));
            } else {
                replaced.remove(changeAt(row));
            }
            fireTableRowsUpdated(row, row);
            onChange.run();
        }
    }

    private final class Cell extends StyledCell {
        Cell() {
            super(false);
        }

        @Override
        protected void style(int row, int column, boolean selected) {
            boolean isLast = column == HEADINGS.size() - 1;
            boolean needsALook =
                    row >= 0 && (row < unmatched.size() || changeAt(row).kind() == GradeChange.Kind.HAS_A_GRADE);
            setForeground(Look.colour(
                    isLast && row >= 0 && row < unmatched.size() && !selected ? ColourRole.ERROR : ColourRole.TEXT));
            setFont(Look.font(isLast && needsALook ? Font.BOLD : Font.PLAIN));
            setToolTipText(getText().isEmpty() ? null : " " + getText() + " ");
            setHorizontalAlignment(column == 0 || isLast ? LEFT : CENTER);
            Widgets.padded(this, 0, 6, 0);
        }
    }
}
