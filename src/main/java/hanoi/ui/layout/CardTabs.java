package hanoi.ui.layout;

import com.formdev.flatlaf.ui.FlatTabbedPaneUI;
import java.awt.Graphics;
import javax.swing.JTabbedPane;

/** A card's tabs. */
final class CardTabs extends JTabbedPane {
    @Override
    public void updateUI() {
        setUI(new FlatTabbedPaneUI() {
            // The line under the tabs is filled as one shape around the whole pane, which is slow unless it is clipped.
            @Override
            protected void paintContentBorder(Graphics graphics, int placement, int selected) {
                Graphics top = graphics.create();
                top.clipRect(
                        0,
                        0,
                        getWidth(),
                        selected < 0 ? 0 : getComponentAt(selected).getY());
                super.paintContentBorder(top, placement, selected);
                top.dispose();
            }
        });
    }
}
