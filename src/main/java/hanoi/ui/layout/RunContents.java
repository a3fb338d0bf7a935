package hanoi.ui.layout;

import javax.swing.JComponent;

/**
 * What the current run has, which decides the panes that are shown.
 *
 * @param calls whether it makes calls; if not, the panes that show calls are hidden
 * @param pegs whether it makes moves; if not, the pegs and the growth pane are hidden
 * @param longNumbers whether its numbers are so long that the dry run needs most of the window's width
 * @param lines whether its lines were recorded
 * @param data whether it has arrays, collections or objects to draw
 * @param chain whether no call makes more than one call, so that its tree is a line
 */
public record RunContents(
        boolean calls, boolean pegs, boolean longNumbers, boolean lines, boolean data, boolean chain) {
    /** A view that takes the place of the dry run or the pegs, in a layout of its own. */
    public record Replacement(Pane pane, JComponent view) {}

    /** The data then takes the place of the pegs, and needs more room: a sort shows its array and a copy. */
    boolean dataWithoutPegs() {
        return data && !pegs;
    }

    boolean hasContentFor(Pane pane) {
        return switch (pane) {
            case TREE -> calls;
            case STACK, VARIABLES -> calls || (lines && !pegs);
            case DATA -> data;
            case GROWTH -> calls && pegs;
            case PEGS -> pegs;
            case DRY_RUN -> calls || pegs || lines;
            case SOURCE, OUTPUT -> true;
        };
    }
}
