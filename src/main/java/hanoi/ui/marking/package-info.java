/** The window in which a class is marked. */
@NullMarked
package hanoi.ui.marking;

import org.jspecify.annotations.NullMarked;
