/** Layout managers for a row and for a column. */
@NullMarked
package hanoi.ui.widget.layout;

import org.jspecify.annotations.NullMarked;
