package hanoi.ui.layout;

import javax.swing.JComponent;

/**
 * What the current run has, which decides the panes that are shown.
 *
 * @param calls whether it makes calls; if not, the panes that show calls are hidden
 * @param pegs whether it makes moves; if not, the pegs and the growth pane are hidden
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
