/** The rules of the three ways to practise. Their controls are in {@code ui.practice}. */
@NullMarked
package hanoi.practice;

import org.jspecify.annotations.NullMarked;
