/** A run in words: the rows of its dry run, its variables, the sentence for a step, and numbers as people type them. */
@NullMarked
package hanoi.table;

import org.jspecify.annotations.NullMarked;
