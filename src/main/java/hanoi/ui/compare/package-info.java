/** The pane that shows a second run beside the first. */
@NullMarked
package hanoi.ui.compare;

import org.jspecify.annotations.NullMarked;
