package hanoi.ui.layout;

import java.util.Set;

/**
 * What the run on show asks of the layout.
 *
 * @param calls whether it has any; without them, the panes that show calls step aside
 * @param longNumbers whether its numbers are so long that the dry run needs most of the window's width
 */
public record Needs(boolean calls, boolean longNumbers) {
    boolean fills(Pane pane) {
        return calls
                || !Set.of(Pane.STACK, Pane.TREE, Pane.VARIABLES, Pane.GROWTH).contains(pane);
    }
}
