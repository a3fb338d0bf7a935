package hanoi.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import hanoi.ui.look.ButtonIcon;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.ItemEvent;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;

/** Menus whose items are made when they open, so that the window starts sooner and a list is never out of date. */
public final class MenuItems {
    private MenuItems() {}

    public static JMenu menu(String title, Supplier<List<JComponent>> items) {
        JMenu menu = new JMenu(title);
        menu.getModel().addItemListener(event -> {
            if (event.getStateChange() == ItemEvent.SELECTED) {
                clear(menu.getPopupMenu());
                items.get().forEach(menu::add);
            }
        });
        return menu;
    }

    /** A flat button that opens a menu. */
    public static JButton button(String id, String text, Supplier<List<JComponent>> items) {
        JButton button = Widgets.flat(Widgets.named(Widgets.plainText(new JButton(ButtonIcon.DOWN)), id, text));
        button.setText(text);
        button.setHorizontalTextPosition(SwingConstants.LEADING);
        button.setIconTextGap(1);
        button.addActionListener(event -> showUnder(button, items.get()));
        return button;
    }

    public static void showUnder(JComponent control, List<JComponent> items) {
        JPopupMenu popup = new JPopupMenu();
        items.forEach(popup::add);
        Window window = SwingUtilities.getWindowAncestor(control);
        Point corner = SwingUtilities.convertPoint(control, 0, 0, window);
        Dimension size = popup.getPreferredSize();
        boolean opensUp = corner.y + control.getHeight() + size.height > window.getHeight() && corner.y > size.height;
        popup.show(
                control,
                Math.min(0, window.getWidth() - corner.x - size.width - UIScale.scale(8)),
                opensUp ? -size.height : control.getHeight());
    }

    /** A menu item that runs {@code work}, and is not one of the window's commands. */
    public static JMenuItem item(String id, String text, Runnable work) {
        return withWork(new JMenuItem(), id, text, work);
    }

    public static JMenuItem choice(String id, String text, boolean isChosen, Runnable work) {
        return withWork(new JRadioButtonMenuItem("", isChosen), id, text, work);
    }

    private static JMenuItem withWork(JMenuItem item, String id, String text, Runnable work) {
        Widgets.plainText(item).setText(text);
        item.setName(id);
        item.addActionListener(event -> work.run());
        return item;
    }

    // An item that is left with its action would go on listening to it.
    private static void clear(JPopupMenu popup) {
        for (Component old : popup.getComponents()) {
            if (old instanceof JMenuItem item) {
                item.setAction(null);
            }
        }
        popup.removeAll();
    }
}
