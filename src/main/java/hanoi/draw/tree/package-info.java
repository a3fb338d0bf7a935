/** The recursion tree. */
@NullMarked
package hanoi.draw.tree;

import org.jspecify.annotations.NullMarked;
