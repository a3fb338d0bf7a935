/** The bars above and below the panes, and their forms. */
@NullMarked
package hanoi.ui.bar;

import org.jspecify.annotations.NullMarked;
