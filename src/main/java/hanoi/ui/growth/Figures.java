package hanoi.ui.growth;

import com.formdev.flatlaf.util.UIScale;
import hanoi.ui.look.Look;
import hanoi.ui.table.LongTable;
import hanoi.ui.widget.Widgets;
import java.awt.Dimension;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** A table beside its chart, or under it where the pane is narrow. */
final class Figures extends JPanel {
    private static final int SIDE_BY_SIDE_WIDTH = 560;
    private static final int FIGURE_HEIGHT = 120;

    private final LongTable table;
    private final JComponent chart;

    Figures(LongTable table, JComponent chart) {
        super(null);
        this.table = table;
        this.chart = chart;
        setOpaque(false);
        add(table);
        add(chart);
        Widgets.onFocus(table.table(), () -> scrollRectToVisible(table.getBounds()));
        Widgets.onFocus(chart, () -> scrollRectToVisible(chart.getBounds()));
    }

    private boolean isNarrow() {
        return Look.unscaled(getParent().getWidth()) < SIDE_BY_SIDE_WIDTH;
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, UIScale.scale(FIGURE_HEIGHT) * (isNarrow() ? 2 : 1));
    }

    @Override
    public void doLayout() {
        if (isNarrow()) {
            chart.setBounds(0, 0, getWidth(), getHeight() / 2);
            table.setBounds(0, getHeight() / 2, getWidth(), getHeight() / 2);
        } else {
            int tableWidth =
                    Math.min(getWidth() * (table.table().getColumnCount() > 3 ? 3 : 2) / 5, UIScale.scale(640));
            table.setBounds(0, 0, tableWidth, getHeight());
            chart.setBounds(tableWidth, 0, getWidth() - tableWidth, getHeight());
        }
    }
}
