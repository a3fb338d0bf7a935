package hanoi.ui.marking;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.grading.CaseResult;
import hanoi.ui.look.Look;
import hanoi.ui.table.StyledCell;
import hanoi.ui.widget.Widgets;
import hanoi.values.ValueText;
import java.awt.Dimension;
import java.awt.KeyboardFocusManager;
import java.util.Comparator;
import java.util.List;
import javax.swing.JTable;
import javax.swing.table.DefaultTableModel;

/** The cases of one answer, the failed ones first. Only the teacher sees it, so the hidden cases are there too. */
final class CasesTable extends JTable {
    private static final int MAX_ROWS_IN_VIEW = 5;
    private static final int MAX_CELL_LENGTH = 200;
    private static final int RESULT = 3;

    private final DefaultTableModel model =
            new DefaultTableModel(new String[] {"case", "the model gives", "it gives", "right"}, 0);
    private List<CaseResult> cases = List.of();

    CasesTable() {
        setDefaultEditor(Object.class, null);
        setModel(model);
        setRowSelectionAllowed(false);
        setFocusTraversalKeys(KeyboardFocusManager.FORWARD_TRAVERSAL_KEYS, null);
        setFocusTraversalKeys(KeyboardFocusManager.BACKWARD_TRAVERSAL_KEYS, null);
        setDefaultRenderer(Object.class, new StyledCell(true) {
            @Override
            protected void style(int row, int column, boolean selected) {
                boolean differs = row >= 0 && column > 1 && cases.get(row).state() == CaseResult.State.FAILED;
                setForeground(Look.colour(differs ? ColourRole.ERROR : ColourRole.TEXT));
                setHorizontalAlignment(column == RESULT ? CENTER : LEFT);
                setToolTipText(getText().isBlank() ? null : " " + getText());
                Widgets.padded(this, 0, 6, 0);
            }
        });
        getTableHeader().setReorderingAllowed(false);
        getColumnModel().getColumn(0).setPreferredWidth(UIScale.scale(130));
        getColumnModel().getColumn(RESULT).setMaxWidth(UIScale.scale(56));
        Widgets.named(this, "marksCases", "The cases");
    }

    void show(List<CaseResult> all) {
        cases = all.stream()
                .filter(CaseResult::hasRun)
                .sorted(Comparator.comparing(CaseResult::passed))
                .toList();
        model.setRowCount(0);
        for (CaseResult each : cases) {
            model.addRow(new String[] {
                cell(each.call()) + (each.hidden() ? " (hidden)" : ""),
                cell(each.expected()),
                cell(each.got()),
                switch (each.state()) {
                    case PASSED -> "yes";
                    case FAILED, NOT_RUN -> "no";
                    case UNDECIDED -> "?";
                }
            });
        }
    }

    private static String cell(String text) {
        return ValueText.shortened(text, MAX_CELL_LENGTH).replace("\n", " / ");
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension(1, Math.min(MAX_ROWS_IN_VIEW, getRowCount()) * getRowHeight());
    }
}
