package hanoi.ui;

import hanoi.ui.widget.Keys;
import hanoi.ui.widget.RowLayout;
import hanoi.ui.widget.Widgets;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The top bar. In a small window it steps aside, and comes back while one of its controls is in use. */
final class SetupBar extends JPanel {
    private boolean cramped;
    private boolean inUse;

    SetupBar() {
        super(new RowLayout(14, true));
        Widgets.padded(this, 7, 12, 4);
        Keys.onRelease(this, () -> setInUse(false));
    }

    void setCramped(boolean cramped) {
        this.cramped = cramped;
        setVisible(!cramped || inUse);
    }

    boolean isInUse() {
        return inUse;
    }

    /** Gives one of its controls the focus. */
    void edit(JComponent control) {
        setInUse(true);
        getParent().validate();
        control.requestFocusInWindow();
    }

    private void setInUse(boolean inUse) {
        this.inUse = inUse;
        setCramped(cramped);
    }
}
