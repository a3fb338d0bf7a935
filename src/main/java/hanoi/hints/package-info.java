/** Finds why a recursion of any kind goes wrong. Hints for the Tower are in {@code grading.hanoi}. */
@NullMarked
package hanoi.hints;

import org.jspecify.annotations.NullMarked;
