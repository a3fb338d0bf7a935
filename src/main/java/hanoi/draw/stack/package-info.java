/** The call stack. */
@NullMarked
package hanoi.draw.stack;

import org.jspecify.annotations.NullMarked;
