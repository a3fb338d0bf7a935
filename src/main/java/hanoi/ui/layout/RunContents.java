package hanoi.ui.layout;

import javax.swing.JComponent;

/**
 * What the run on show asks of the layout.
 *
 * @param calls whether it has any; without them, the panes that show calls step aside
 * @param pegs whether it makes moves; without them, the pegs and their growth step aside
 * @param longNumbers whether its numbers are so long that the dry run needs most of the window's width
 */
public record RunContents(boolean calls, boolean pegs, boolean longNumbers) {
    /** A view that takes the place of the dry run or the pegs, in a layout of its own. */
    public record Replacement(Pane pane, JComponent view) {}

    boolean hasContentFor(Pane pane) {
        return switch (pane) {
            case STACK, TREE, VARIABLES -> calls;
            case GROWTH -> calls && pegs;
            case PEGS -> pegs;
            case DRY_RUN -> calls || pegs;
            case SOURCE, OUTPUT -> true;
        };
    }
}
