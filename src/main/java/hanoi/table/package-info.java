/** A run in words: the rows of its dry run, its variables, and the sentence for a step. */
@NullMarked
package hanoi.table;

import org.jspecify.annotations.NullMarked;
