/** The Growth pane: exact figures for the Tower, and counted ones for any method. */
@NullMarked
package hanoi.ui.growth;

import org.jspecify.annotations.NullMarked;
