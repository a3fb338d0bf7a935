package hanoi.ui.bar;

import hanoi.ui.widget.Keys;
import hanoi.ui.widget.Widgets;
import hanoi.ui.widget.layout.ColumnLayout;
import hanoi.ui.widget.layout.RowLayout;
import java.awt.Dimension;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/**
 * The top bar: what is shown and its settings on the left, and what can be done with it on the right. Fields that are seldom wanted get a second row while they are in use.
 * In a small window the whole bar appears only then, or when it is pinned.
 */
public final class SetupBar extends JPanel {
    private final RowLayout layout = new RowLayout(12, true);
    private final JPanel main = Widgets.padded(new JPanel(layout), 5, 8, 5);
    private final JPanel onDemand = Widgets.padded(new JPanel(new RowLayout(12, true)), 0, 14, 6);
    /** What is shown at each width, from the widest to the narrowest. */
    private List<List<JComponent>> optional = List.of();

    private int controlCount;
    private boolean compact;
    private boolean inUse;
    private boolean isPinned;
    private Runnable onRoomChange = () -> {};

    public SetupBar() {
        setLayout(new ColumnLayout(add(Box.createGlue())));
        add(main);
        add(onDemand);
        onDemand.setVisible(false);
        Keys.onFocusReturned(this, this::release);
    }

    /** Adds a control to those at the left end. */
    public void addControl(JComponent control) {
        main.add(control, controlCount);
        controlCount++;
    }

    public void addOnDemand(JComponent group) {
        onDemand.add(group);
    }

    /**
     * Adds {@code all} the controls at the right end. {@code choices} lists sets of them, and the first set that fits
     * in one row is shown.
     */
    public void addIfThereIsRoom(List<JComponent> all, List<List<JComponent>> choices) {
        main.add(RowLayout.STRETCH, Box.createGlue());
        all.forEach(main::add);
        optional = choices;
    }

    public void fitTo(int width) {
        Set<JComponent> all = optional.stream().flatMap(List::stream).collect(Collectors.toSet());
        int room = width - main.getInsets().left - main.getInsets().right;
        List<JComponent> chosen = optional.stream()
                .filter(choice -> layout.widthOf(Stream.of(main.getComponents())
                                .filter(control ->
                                        all.contains(control) ? choice.contains(control) : control.isVisible())
                                .toList())
                        <= room)
                .findFirst()
                .orElse(List.of());
        all.forEach(control -> control.setVisible(chosen.contains(control)));
    }

    public void setCompact(boolean compact) {
        boolean changes = compact != this.compact;
        this.compact = compact;
        setVisible(!compact || inUse || isPinned);
        if (changes) {
            onRoomChange.run();
        }
    }

    boolean isCompact() {
        return compact;
    }

    /** A pinned bar stays, however small the window is. */
    void setPinned(boolean isPinned) {
        this.isPinned = isPinned;
        setCompact(compact);
        onRoomChange.run();
    }

    boolean isPinned() {
        return isPinned;
    }

    /** Calls the listener now, and whenever the bar is pinned or unpinned, or gains or loses its room. */
    void onRoomChange(Runnable listener) {
        onRoomChange = listener;
        listener.run();
    }

    public boolean isInUse() {
        return inUse;
    }

    /** Gives one of its controls the focus, and shows it first if it is hidden. */
    public void edit(JComponent control) {
        inUse = true;
        Stream.of(onDemand.getComponents())
                .forEach(group -> group.setVisible(SwingUtilities.isDescendingFrom(control, group)));
        onDemand.setVisible(SwingUtilities.isDescendingFrom(control, onDemand));
        main.setVisible(!compact || !onDemand.isVisible());
        setCompact(compact);
        getParent().validate();
        control.requestFocusInWindow();
    }

    /** Hides the controls that were shown only while the user was editing them. */
    public void release() {
        inUse = false;
        onDemand.setVisible(false);
        main.setVisible(true);
        setCompact(compact);
    }

    @Override
    public Dimension getPreferredSize() {
        Stream.of(main, onDemand).forEach(row -> row.setSize(getWidth(), row.getHeight()));
        return getLayout().preferredLayoutSize(this);
    }
}
