package hanoi.ui.bar;

import hanoi.ui.command.Commands;
import hanoi.ui.command.Menu;
import hanoi.ui.widget.MenuItems;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Dimension;
import javax.swing.Action;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The buttons at the right of the menu bar while the top bar has no room. They ask for a call, choose a layout, and bring the top bar back. */
public final class MenuBarButtons extends JPanel {
    public MenuBarButtons(SetupBar bar, Commands commands, Action editCall) {
        super(new RowLayout(4, false));
        setOpaque(false);
        JComponent layout = MenuItems.button("menuBarLayout", "Layout", () -> commands.itemsOf(Menu.LAYOUT));
        JButton topBar = Widgets.flat(Widgets.named(new JButton(), "topBar", "Show or hide the top bar"));
        topBar.addActionListener(event -> bar.setPinned(!bar.isPinned()));
        JButton call = Widgets.named(
                Widgets.labelled(new JButton(editCall), "Call…"), "menuBarCall", "Start the program with a call");
        Runnable showCall = () -> call.setVisible(editCall.isEnabled() && !bar.isPinned());
        editCall.addPropertyChangeListener(event -> showCall.run());
        add(Widgets.styled(call, "tab"));
        add(Widgets.styled(layout, "tab"));
        add(Widgets.styled(topBar, "tab"));
        bar.onRoomChange(() -> {
            setVisible(bar.isCompact());
            layout.setVisible(!bar.isPinned());
            showCall.run();
            topBar.setText(bar.isPinned() ? "Hide the top bar" : "Show the top bar");
        });
    }

    @Override
    public Dimension getMaximumSize() {
        return getPreferredSize();
    }
}
