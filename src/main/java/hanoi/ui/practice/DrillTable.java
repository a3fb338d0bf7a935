package hanoi.ui.practice;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.practice.Drill;
import hanoi.ui.look.ButtonIcon;
import hanoi.ui.look.Look;
import hanoi.ui.table.StyledCell;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.event.KeyEvent;
import java.util.EventObject;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.DefaultCellEditor;
import javax.swing.Icon;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.ListSelectionModel;
import javax.swing.table.AbstractTableModel;
import org.jspecify.annotations.Nullable;

/** The table of a {@link Drill}, with a last column for each row's mark. */
final class DrillTable extends JTable {
    private final Drill drill;

    DrillTable(Drill drill) {
        super(new Cells(drill));
        this.drill = drill;
        Widgets.named(this, "drill", "Dry run to fill in");
        setCellSelectionEnabled(true);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setShowGrid(true);
        setIntercellSpacing(new Dimension(1, 1));
        setFillsViewportHeight(true);
        getTableHeader().setReorderingAllowed(false);
        setDefaultRenderer(Object.class, new Cell());
        JTextField typing = Keys.keepLetters(new JTextField());
        DefaultCellEditor editor = new DefaultCellEditor(typing) {
            @Override
            public Component getTableCellEditorComponent(
                    JTable table, Object value, boolean selected, int row, int column) {
                super.getTableCellEditorComponent(table, value, selected, row, column);
                // As in a spreadsheet, typing replaces what was there.
                typing.selectAll();
                typing.getCaret().setBlinkRate(0);
                typing.getCaret().setVisible(true);
                return typing;
            }
        };
        typing.setBorder(BorderFactory.createEmptyBorder(0, 3, 0, 3));
        setDefaultEditor(Object.class, editor);
        putClientProperty("terminateEditOnFocusLost", true);
        // The table forwards its keys. If the focus moved for each cell, a fast typist would lose letters.
        typing.setFocusable(false);
        Keys.bind(this, "TAB", () -> moveBy(1));
        Keys.bind(this, "shift TAB", () -> moveBy(-1));
        Keys.bind(this, "ENTER", () -> goToStartOf(getSelectedRow() + 1));
        Stream.of("F2", "F8").forEach(key -> Keys.unbind(this, key));
        getSelectionModel().addListSelectionListener(event -> {
            IntStream.rangeClosed(event.getFirstIndex(), event.getLastIndex())
                    .filter(row -> row != getSelectedRow() && row < drill.rows())
                    .forEach(drill::leave);
            repaint();
        });
        FontMetrics metrics = getFontMetrics(Look.font(Font.BOLD));
        for (int column = 0; column < getColumnCount(); column++) {
            String name = getColumnName(column);
            int padding = UIScale.scale(column == 0 ? 20 : 14);
            int needed = Math.max(
                    metrics.stringWidth(name.equals("event") ? "return" : name),
                    metrics.stringWidth(getValueAt(0, column) + "0"));
            // The output has room for a whole line, and gives it up before the table scrolls sideways.
            int wanted = name.equals("output") ? metrics.stringWidth("Move disk 1 from A to C") : needed;
            getColumnModel().getColumn(column).setMinWidth(needed + padding);
            getColumnModel().getColumn(column).setPreferredWidth(wanted + padding);
        }
        goToStartOf(1);
    }

    /** Only a key that types a character starts editing. Other keys go to the window. */
    @Override
    public boolean editCellAt(int row, int column, @Nullable EventObject cause) {
        boolean isCommand = cause instanceof KeyEvent key
                && (key.isActionKey()
                        || key.getKeyCode() == KeyEvent.VK_ESCAPE
                        || key.isControlDown()
                        || key.isMetaDown());
        return !isCommand && super.editCellAt(row, column, cause);
    }

    /** If it is narrower than its headings, it scrolls sideways. */
    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getMinimumSize().width <= getParent().getWidth();
    }

    void commit() {
        if (isEditing()) {
            getCellEditor().stopCellEditing();
        }
    }

    /** Goes to the first cell that is asked for. After the last row comes the first, if its result is still to be filled in. */
    void goToStartOf(int row) {
        boolean returnsToTop = row >= drill.rows() && drill.markOf(0) == Drill.Mark.OPEN;
        int wanted = returnsToTop ? 0 : Math.min(row, drill.rows() - 1);
        int column = IntStream.range(0, drill.columns().size())
                .filter(each -> drill.isAsked(wanted, each))
                .findFirst()
                .orElse(1);
        goTo(returnsToTop ? 0 : row, column);
    }

    private void goTo(int row, int column) {
        commit();
        if (row >= drill.rows()) {
            drill.leave(drill.rows() - 1);
            repaint();
        }
        changeSelection(Math.max(0, Math.min(row, drill.rows() - 1)), column, false, false);
    }

    /** Moves to another cell, skipping those that are given. */
    private void moveBy(int by) {
        int typed = drill.columns().size() - 1;
        int place = getSelectedRow() * typed + getSelectedColumn() - 1 + by;
        while (place >= 0 && place < drill.rows() * typed && !drill.isAsked(place / typed, place % typed + 1)) {
            place += by;
        }
        if (place >= 0) {
            goTo(place / typed, place % typed + 1);
        }
    }

    private static final class Cells extends AbstractTableModel {
        private final Drill drill;

        Cells(Drill drill) {
            this.drill = drill;
        }

        @Override
        public int getRowCount() {
            return drill.rows();
        }

        @Override
        public int getColumnCount() {
            return drill.columns().size() + 1;
        }

        @Override
        public String getColumnName(int column) {
            return column < drill.columns().size() ? drill.columns().get(column).name() : "mark";
        }

        @Override
        public Object getValueAt(int row, int column) {
            return column < drill.columns().size()
                    ? drill.textAt(row, column)
                    : switch (drill.markOf(row)) {
                        case GIVEN -> "given";
                        case OPEN -> "";
                        case EMPTY -> "empty";
                        case RIGHT -> "right";
                        case WRONG -> "wrong";
                    };
        }

        @Override
        public boolean isCellEditable(int row, int column) {
            return column < drill.columns().size() && drill.isAsked(row, column);
        }

        @Override
        public void setValueAt(Object value, int row, int column) {
            drill.type(row, column, value.toString());
            fireTableRowsUpdated(row, row);
        }
    }

    private final class Cell extends StyledCell {
        Cell() {
            super(true);
        }

        @Override
        protected void style(int row, int column, boolean selected) {
            // The row's number shows its mark too, since a narrow pane has the last column out of view.
            boolean isMark = column == 0 || column == drill.columns().size();
            boolean wrong =
                    row >= 0 && (isMark ? drill.markOf(row) == Drill.Mark.WRONG : drill.isMarkedWrong(row, column));
            ColourRole plain = row >= 0 && isCellEditable(row, column) ? ColourRole.SURFACE : ColourRole.BACKGROUND;
            ColourRole usual = selected ? ColourRole.SELECTION : plain;
            setBackground(Look.colour(wrong ? ColourRole.ILLEGAL : usual));
            setForeground(Look.colour(
                    isMark && row >= 0 && drill.markOf(row) == Drill.Mark.RIGHT ? ColourRole.STRING : ColourRole.TEXT));
            boolean right = row >= 0 && drill.markOf(row) == Drill.Mark.RIGHT;
            Icon mark = wrong ? ButtonIcon.CLOSE : ButtonIcon.TICK;
            setIcon(column == 0 && (wrong || right) ? mark : null);
            setHorizontalTextPosition(LEFT);
            setHorizontalAlignment(CENTER);
            setFont(Look.font(isMark || wrong ? Font.BOLD : Font.PLAIN));
        }
    }
}
