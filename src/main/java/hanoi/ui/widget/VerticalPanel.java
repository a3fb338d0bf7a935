package hanoi.ui.widget;

import java.awt.Component;
import java.awt.Dimension;
import java.util.Optional;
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

    /** Holds this alone, or nothing. */
    public void show(Optional<JComponent> row) {
        while (getComponentCount() > 1) {
            remove(0);
        }
        row.ifPresent(its -> add(its, 0));
        revalidate();
        repaint();
    }

    @Override
    public Dimension getPreferredSize() {
        Stream.of(getComponents()).forEach(row -> row.setSize(getWidth(), row.getHeight()));
        return getLayout().preferredLayoutSize(this);
    }
}
