package hanoi.ui.bar;

import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Dimension;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The buttons at the right of the menu bar while the top bar has no room. They choose a layout, and bring the top bar back. */
public final class MenuBarButtons extends JPanel {
    public MenuBarButtons(SetupBar bar, Commands commands) {
        super(new RowLayout(4, false));
        setOpaque(false);
        JComponent layout = MenuItems.button("menuBarLayout", "Layout", () -> commands.itemsOf(Menu.LAYOUT));
        JButton topBar = Widgets.flat(Widgets.named(new JButton(), "topBar", "Show or hide the top bar"));
        topBar.addActionListener(event -> bar.setPinned(!bar.isPinned()));
        add(Widgets.styled(layout, "tab"));
        add(Widgets.styled(topBar, "tab"));
        bar.onRoomChange(() -> {
            setVisible(bar.isCompact());
            layout.setVisible(!bar.isPinned());
            topBar.setText(bar.isPinned() ? "Hide the top bar" : "Show the top bar");
        });
    }

    @Override
    public Dimension getMaximumSize() {
        return getPreferredSize();
    }
}
