package hanoi.ui.widget;

import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JSplitPane;

/** A split pane whose two sides keep their shares of the room when the window changes size. */
public final class Divider extends JSplitPane {
    private double share;
    private int laidOutFor = -1;

    public Divider(boolean sideBySide, double share, JComponent first, JComponent second) {
        super(sideBySide ? HORIZONTAL_SPLIT : VERTICAL_SPLIT, true, first, second);
        this.share = share;
        setBorder(BorderFactory.createEmptyBorder());
        Keys.passedOn(this);
        addPropertyChangeListener(DIVIDER_LOCATION_PROPERTY, event -> {
            boolean dragged = room() == laidOutFor && room() > 0 && getDividerLocation() != wantedLocation();
            if (dragged) {
                this.share = getDividerLocation() / (double) room();
            }
        });
    }

    @Override
    public void doLayout() {
        laidOutFor = -1;
        super.doLayout();
        if (getDividerLocation() != wantedLocation()) {
            setDividerLocation(wantedLocation());
            super.doLayout();
        }
        laidOutFor = room();
    }

    private int wantedLocation() {
        return (int) Math.round(share * room());
    }

    private int room() {
        return (getOrientation() == HORIZONTAL_SPLIT ? getWidth() : getHeight()) - getDividerSize();
    }
}
