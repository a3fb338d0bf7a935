package hanoi.ui.widget;

import hanoi.draw.ColourRole;
import hanoi.ui.look.Look;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import javax.swing.Timer;

/** Says something over the middle of the menu bar for a moment. It takes no room, no focus and no click. */
public final class Toast {
    private static final int SHOWN_MILLIS = 3000;

    private final JComponent owner;
    private final JLabel label = Widgets.padded(Widgets.label(""), 3, 16, 3);
    private final Timer hide = new Timer(SHOWN_MILLIS, event -> label.setVisible(false));

    public Toast(JComponent owner) {
        this.owner = owner;
        label.setName("toast");
        label.setOpaque(true);
        hide.setRepeats(false);
        // A new zoom would leave it too small for its text.
        label.addPropertyChangeListener("UI", event -> label.setVisible(false));
    }

    public void show(String text) {
        JRootPane root = owner.getRootPane();
        if (root == null) {
            return;
        }
        JLayeredPane layers = root.getLayeredPane();
        if (!layers.isAncestorOf(label)) {
            layers.add(label, JLayeredPane.POPUP_LAYER);
        }
        label.setText(text);
        label.setBackground(Look.colour(ColourRole.TEXT));
        label.setForeground(Look.colour(ColourRole.SURFACE));
        label.setSize(label.getPreferredSize());
        label.setLocation(Math.max(0, (layers.getWidth() - label.getWidth()) / 2), 0);
        label.setVisible(true);
        hide.restart();
    }
}
