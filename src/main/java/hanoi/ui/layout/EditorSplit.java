package hanoi.ui.layout;

import hanoi.ui.widget.Divider;
import hanoi.ui.widget.Keys;
import java.awt.BorderLayout;
import java.util.Optional;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Puts the editor beside the rest of the window. A new run arranges the panes again, but never moves the editor while keys arrive. */
public final class EditorSplit extends JPanel {
    private static final int MIN_EDITOR_WIDTH = 400;

    private final JComponent rest;
    // A hidden editor waits here, where a change of theme or zoom still reaches it.
    private final JPanel hidden = new JPanel(null);
    private double share = 0.38;
    private @Nullable JComponent shown;

    public EditorSplit(JComponent rest) {
        super(new BorderLayout());
        this.rest = rest;
        hidden.setVisible(false);
        add(hidden, BorderLayout.NORTH);
        add(rest);
    }

    public void show(Optional<? extends JComponent> editor, boolean isVisible) {
        JComponent next = isVisible ? editor.orElse(null) : null;
        if (next != null && next.equals(shown)) {
            return;
        }
        if (Keys.hasFocusInside(this) && (next != null || shown != null)) {
            Keys.returnFocus(this);
        }
        hidden.removeAll();
        editor.ifPresent(hidden::add);
        if (next != null || shown != null) {
            removeAll();
            add(hidden, BorderLayout.NORTH);
            add(next == null ? rest : beside(next));
            validate();
            repaint();
        }
        shown = next;
    }

    private Divider beside(JComponent editor) {
        Divider divider = new Divider(true, editor, rest, moved -> share = moved);
        divider.setShare(share, MIN_EDITOR_WIDTH, 0);
        return divider;
    }
}
