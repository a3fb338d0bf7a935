/** A table of any length. */
@NullMarked
package hanoi.ui.table;

import org.jspecify.annotations.NullMarked;
