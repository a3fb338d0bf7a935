package hanoi.ui.pane;

import static java.math.BigInteger.ZERO;

import hanoi.draw.Legend;
import hanoi.draw.Surface;
import hanoi.playback.Playback;
import hanoi.table.Column;
import hanoi.table.Table;
import hanoi.table.VariableTable;
import hanoi.ui.table.LongTable;
import hanoi.ui.table.Rows;
import hanoi.ui.widget.HasLegend;
import hanoi.ui.widget.Widgets;
import java.awt.BorderLayout;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.swing.JPanel;

/** The variable description table, with the values of the variables in scope. The others are muted. */
public final class VariablesView extends JPanel implements HasLegend {
    private static final int PURPOSE = 2;

    private final LongTable table = new LongTable("variables", "Variables", "This run has no variables.");
    /** The rows that have a value. */
    private List<Integer> filled = List.of();

    private boolean hasBlanks;

    public VariablesView(Playback playback) {
        super(new BorderLayout());
        table.setMuted(cells -> cells.get(cells.size() - 1).isEmpty());
        table.setDispensable(List.of("Data type", "Purpose"));
        add(table);
        Widgets.onResize(this, this::revealValues);
        playback.addListener(snapshot -> {
            Table variables = VariableTable.at(snapshot.trace(), snapshot.now());
            List<List<String>> rows = new ArrayList<>();
            variables.rows().forEach(row -> rows.add(new ArrayList<>(row)));
            List<Column> columns = new ArrayList<>(variables.columns());
            if (rows.stream().allMatch(row -> row.get(PURPOSE).isEmpty())) {
                columns.remove(PURPOSE);
                rows.forEach(row -> row.remove(PURPOSE));
            }
            table.show(new Rows(columns, variables.size(), ZERO, row -> rows.get(row.intValue() - 1)));
            filled = IntStream.range(0, rows.size())
                    .filter(row -> !rows.get(row).get(columns.size() - 1).isEmpty())
                    .boxed()
                    .toList();
            revealValues();
            // Where nothing is recorded, a blank is a value that is not known.
            hasBlanks = snapshot.moment().isPresent() && filled.size() < rows.size();
        });
    }

    private void revealValues() {
        if (!filled.isEmpty()) {
            table.reveal(filled.get(0), filled.get(filled.size() - 1));
        }
    }

    @Override
    public Legend legend(Surface surface) {
        return hasBlanks ? Legend.ofWords("blank: no value in this method now", "blank: no value here") : Legend.NONE;
    }
}
