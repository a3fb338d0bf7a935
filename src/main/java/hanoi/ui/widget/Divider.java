package hanoi.ui.widget;

import com.formdev.flatlaf.util.UIScale;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JSplitPane;

/** A split pane whose two sides keep their shares of the room when the window changes size. */
public final class Divider extends JSplitPane {
    private static final double MIN_SHARE = 0.08;

    private final DoubleConsumer onMove;
    private double share = 0.5;
    private int minFirst;
    private int minSecond;
    private int laidOutFor = -1;

    /** {@code onMove} receives the first side's share whenever the user moves the divider. */
    public Divider(boolean sideBySide, JComponent first, JComponent second, DoubleConsumer onMove) {
        super(sideBySide ? HORIZONTAL_SPLIT : VERTICAL_SPLIT, true, first, second);
        this.onMove = onMove;
        setBorder(BorderFactory.createEmptyBorder());
        setFocusable(false);
        setOpaque(false);
        Keys.unbindRunKeys(this);
        Stream.of("F6", "F8", "UP", "DOWN").forEach(key -> Keys.unbind(this, key));
        addPropertyChangeListener(DIVIDER_LOCATION_PROPERTY, event -> {
            if (length() == laidOutFor && length() > 0 && getDividerLocation() != wantedLocation()) {
                moveTo(getDividerLocation() / (double) length());
            }
        });
    }

    /** Sets the first side's share. The minimum sizes (before zoom) override it until the user moves the divider. */
    public void setShare(double share, int minFirst, int minSecond) {
        this.share = Math.max(MIN_SHARE, Math.min(1 - MIN_SHARE, share));
        this.minFirst = minFirst;
        this.minSecond = minSecond;
    }

    public void nudge(double by) {
        moveTo(wantedLocation() / (double) Math.max(1, length()) + by);
        revalidate();
    }

    private void moveTo(double wanted) {
        setShare(wanted, 0, 0);
        onMove.accept(share);
    }

    // A new theme sets the divider's position again. That must not count as the user moving it.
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
        laidOutFor = length();
    }

    private int wantedLocation() {
        int byShare = (int) Math.round(share * length());
        return Math.max(UIScale.scale(minFirst), Math.min(length() - UIScale.scale(minSecond), byShare));
    }

    private int length() {
        return (getOrientation() == HORIZONTAL_SPLIT ? getWidth() : getHeight()) - getDividerSize();
    }
}
