/** Finds the line that is wrong, by running small edits of a program until one of them mends it. */
@NullMarked
package hanoi.fix;

import org.jspecify.annotations.NullMarked;
