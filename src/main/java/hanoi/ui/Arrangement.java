package hanoi.ui;

import java.util.List;

/** How panes share the window: as tabs of one card, or as two arrangements with a divider between them. */
sealed interface Arrangement {
    record Tabs(List<Pane> panes) implements Arrangement {}

    /** The first of the two gets {@code share} of the room. */
    record Split(boolean sideBySide, double share, Arrangement first, Arrangement second) implements Arrangement {}

    static Arrangement tabs(Pane... panes) {
        return new Tabs(List.of(panes));
    }

    static Arrangement beside(double share, Arrangement left, Arrangement right) {
        return new Split(true, share, left, right);
    }

    static Arrangement above(double share, Arrangement top, Arrangement bottom) {
        return new Split(false, share, top, bottom);
    }
}
