package hanoi.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JSplitPane;

/** A split pane whose two sides keep their shares of the room when the window changes size. */
public final class Divider extends JSplitPane {
    private static final double LEAST_SHARE = 0.08;

    private final DoubleConsumer onMove;
    private double share = 0.5;
    private int leastFirst;
    private int leastSecond;
    private int laidOutFor = -1;

    /** {@code onMove} hears the first side's share whenever the user moves the divider. */
    public Divider(boolean sideBySide, JComponent first, JComponent second, DoubleConsumer onMove) {
        super(sideBySide ? HORIZONTAL_SPLIT : VERTICAL_SPLIT, true, first, second);
        this.onMove = onMove;
        setBorder(BorderFactory.createEmptyBorder());
        setFocusable(false);
        setOpaque(false);
        Keys.passedOn(this);
        Stream.of("F6", "F8", "UP", "DOWN").forEach(key -> Keys.unbind(this, key));
        addPropertyChangeListener(DIVIDER_LOCATION_PROPERTY, event -> {
            if (room() == laidOutFor && room() > 0 && getDividerLocation() != wantedLocation()) {
                moveTo(getDividerLocation() / (double) room());
            }
        });
    }

    /** Sets the first side's share, which gives way to the least sizes (before zoom) until the user moves it. */
    public void suggest(double share, int leastFirst, int leastSecond) {
        this.share = Math.max(LEAST_SHARE, Math.min(1 - LEAST_SHARE, share));
        this.leastFirst = leastFirst;
        this.leastSecond = leastSecond;
    }

    public void nudge(double by) {
        moveTo(wantedLocation() / (double) Math.max(1, room()) + by);
        revalidate();
    }

    private void moveTo(double wanted) {
        suggest(wanted, 0, 0);
        onMove.accept(share);
    }

    // A new look sets the divider's place afresh, which is not the user moving it.
    @Override
    public void updateUI() {
        laidOutFor = -1;
        super.updateUI();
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
        int byShare = (int) Math.round(share * room());
        return Math.max(UIScale.scale(leastFirst), Math.min(room() - UIScale.scale(leastSecond), byShare));
    }

    private int room() {
        return (getOrientation() == HORIZONTAL_SPLIT ? getWidth() : getHeight()) - getDividerSize();
    }
}
