/** The calls that we add to a program: one that the user typed, a sample, or the cases of an exercise. */
@NullMarked
package hanoi.source.call;

import org.jspecify.annotations.NullMarked;
