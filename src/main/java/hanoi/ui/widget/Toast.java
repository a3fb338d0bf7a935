package hanoi.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import hanoi.draw.ColourRole;
import hanoi.ui.look.Look;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import javax.swing.Timer;

/** Says something in front of a window for a moment. It takes no room, no focus and no click. */
public final class Toast {
    private static final int SHOWN_MILLIS = 3000;
    private static final int FROM_TOP = 78;

    private final JComponent owner;
    private final JLabel label = Widgets.padded(Widgets.label(""), 7, 16, 7);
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
        label.setLocation(Math.max(0, (layers.getWidth() - label.getWidth()) / 2), UIScale.scale(FROM_TOP));
        label.setVisible(true);
        hide.restart();
    }
}
