package hanoi.ui;

import hanoi.ui.widget.Keys;
import hanoi.ui.widget.RowLayout;
import hanoi.ui.widget.Widgets;
import java.awt.Component;
import java.util.List;
import java.util.stream.Stream;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** The top bar. In a small window it is hidden, except while one of its controls is in use. */
final class SetupBar extends JPanel {
    private final RowLayout layout = new RowLayout(14, true);
    private @Nullable JComponent optional;
    private boolean compact;
    private boolean inUse;

    SetupBar() {
        setLayout(layout);
        Widgets.padded(this, 7, 12, 4);
        Keys.onFocusReturned(this, () -> setInUse(false));
    }

    /** Adds a control that is hidden if it would need a second row. */
    void addIfThereIsRoom(JComponent control) {
        optional = control;
        add(control);
    }

    void fitTo(int width) {
        List<Component> row = Stream.of(getComponents())
                .filter(control -> control.isVisible() || control == optional)
                .toList();
        if (optional != null) {
            optional.setVisible(layout.widthOf(row) <= width - getInsets().left - getInsets().right);
        }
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
