/** An {@link hanoi.grading.Exercise} says how good a run is, and gives hints. */
@NullMarked
package hanoi.grading;

import org.jspecify.annotations.NullMarked;
