package hanoi.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import hanoi.ui.widget.layout.ColumnLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.Scrollable;

/** A column of components that fills its scroll pane, and scrolls only when it is too short for them. */
public final class ScrollablePanel extends JPanel implements Scrollable {
    /** The filler takes whatever height is spare. */
    public ScrollablePanel(Component filler) {
        super(new ColumnLayout(filler));
        Widgets.styled(this, "surface");
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(20);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getParent().getHeight() >= getPreferredSize().height;
    }
}
