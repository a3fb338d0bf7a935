package hanoi.ui.widget;

import hanoi.ui.widget.layout.ColumnLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** Components one under another, each at full width and as high as it then needs to be. */
public final class VerticalPanel extends JPanel {

    public VerticalPanel(JComponent... rows) {
        Component nothing = Box.createGlue();
        setLayout(new ColumnLayout(nothing));
        Stream.of(rows).forEach(this::add);
        add(nothing);
    }

    /** Adds a row at the top. */
    public void addRow(JComponent row) {
        add(row, 0);
        revalidate();
    }

    /** Adds a row at the bottom. */
    public void appendRow(JComponent row) {
        add(row, getComponentCount() - 1);
        revalidate();
    }

    public void removeRows() {
        while (getComponentCount() > 1) {
            removeRow((JComponent) getComponent(0));
        }
    }

    public void removeRow(JComponent row) {
        remove(row);
        revalidate();
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        Stream.of(getComponents()).forEach(row -> row.setSize(getWidth(), row.getHeight()));
        return getLayout().preferredLayoutSize(this);
    }
}
