package hanoi.ui.layout;

import com.formdev.flatlaf.ui.FlatTabbedPaneUI;
import com.formdev.flatlaf.util.UIScale;
import java.awt.Graphics;
import javax.swing.JTabbedPane;

/** A card's tabs. */
final class CardTabs extends JTabbedPane {
    private static final int MAX_LINE_WIDTH = 3;

    @Override
    public void updateUI() {
        setUI(new FlatTabbedPaneUI() {
            // The line under the tabs is filled as one shape around the whole pane, which is slow unless it is clipped.
            @Override
            protected void paintContentBorder(Graphics graphics, int placement, int selected) {
                Graphics top = graphics.create();
                int bottom = selected < 0 ? 0 : getComponentAt(selected).getY();
                top.clipRect(0, bottom - UIScale.scale(MAX_LINE_WIDTH), getWidth(), UIScale.scale(MAX_LINE_WIDTH));
                super.paintContentBorder(top, placement, selected);
                top.dispose();
            }
        });
    }
}
