/** The Tower of Hanoi as an exercise. */
@NullMarked
package hanoi.grading.hanoi;

import org.jspecify.annotations.NullMarked;
