package hanoi.ui.table;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.table.AbstractTableModel;

/** Some of a table's rows, as a {@code JTable} model. A JTable's int pixels overflow after millions of rows. */
final class RowWindow extends AbstractTableModel {
    static final int MAX_ROWS = 25_000;
    private static final int MAX_CACHED = 500;

    private final Map<Integer, List<String>> cache = new HashMap<>();
    private Rows rows = Rows.NONE;
    private BigInteger rowsBefore = ZERO;
    private int size;

    Rows rows() {
        return rows;
    }

    /** Takes new rows, and moves the window if their current row is outside it or on its last line. */
    void show(Rows next) {
        boolean sameColumns = rows.columns().equals(next.columns());
        rows = next;
        BigInteger index = next.current().subtract(rowsBefore);
        boolean inside = index.signum() > 0 && index.compareTo(BigInteger.valueOf(MAX_ROWS)) < 0;
        moveTo(inside ? rowsBefore : next.current().subtract(BigInteger.valueOf(MAX_ROWS / 2)));
        if (sameColumns) {
            fireTableDataChanged();
        } else {
            fireTableStructureChanged();
        }
    }

    /** Moves the window by up to this many rows, and returns how far it moved. */
    int slide(int wanted) {
        BigInteger before = rowsBefore;
        moveTo(before.add(BigInteger.valueOf(wanted)));
        int moved = rowsBefore.subtract(before).intValueExact();
        if (moved != 0) {
            fireTableDataChanged();
        }
        return moved;
    }

    BigInteger rowAt(int index) {
        return rowsBefore.add(BigInteger.valueOf(index + 1L));
    }

    /** Where a row is in the window, or -1. */
    int indexOf(BigInteger row) {
        BigInteger index = row.subtract(rowsBefore).subtract(ONE);
        return index.signum() >= 0 && index.compareTo(BigInteger.valueOf(size)) < 0 ? index.intValue() : -1;
    }

    boolean holdsAllRows() {
        return rows.count().equals(BigInteger.valueOf(size));
    }

    List<String> cellsAt(int index) {
        if (cache.size() > MAX_CACHED) {
            cache.clear();
        }
        return cache.computeIfAbsent(index, key -> rows.cells().apply(rowAt(key)));
    }

    @Override
    public int getRowCount() {
        return size;
    }

    @Override
    public int getColumnCount() {
        return rows.columns().size();
    }

    @Override
    public String getColumnName(int column) {
        return rows.columns().get(column).name();
    }

    @Override
    public Object getValueAt(int index, int column) {
        return cellsAt(index).get(column);
    }

    private void moveTo(BigInteger wanted) {
        size = rows.count().min(BigInteger.valueOf(MAX_ROWS)).intValue();
        rowsBefore = wanted.min(rows.count().subtract(BigInteger.valueOf(size))).max(ZERO);
        cache.clear();
    }
}
