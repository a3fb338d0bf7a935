package hanoi.ui;

import com.formdev.flatlaf.util.UIScale;
import hanoi.ui.widget.Keys;
import hanoi.ui.widget.RowLayout;
import hanoi.ui.widget.Widgets;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;

/** The top bar. In a small window it steps aside, and comes back while one of its controls is in use. */
final class SetupBar extends JPanel {
    private static final int GAP = 14;

    private Optional<JComponent> optional = Optional.empty();
    private boolean compact;
    private boolean inUse;

    SetupBar() {
        super(new RowLayout(GAP, true));
        Widgets.padded(this, 7, 12, 4);
        Keys.onFocusReturned(this, () -> setInUse(false));
    }

    /** Adds a control that is not worth a second row. */
    void addIfThereIsRoom(JComponent control) {
        optional = Optional.of(control);
        add(control);
    }

    void fitTo(int width) {
        int needed = Stream.of(getComponents())
                        .filter(control -> control.isVisible() || optional.equals(Optional.of(control)))
                        .mapToInt(control -> control.getPreferredSize().width + UIScale.scale(GAP))
                        .sum()
                - UIScale.scale(GAP);
        optional.ifPresent(control -> control.setVisible(needed <= width - getInsets().left - getInsets().right));
    }

    void setCompact(boolean compact) {
        this.compact = compact;
        setVisible(!compact || inUse);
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
        setCompact(compact);
    }
}
