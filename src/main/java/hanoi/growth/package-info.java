/** Counts what a method costs for many sizes, and says how that grew. */
@NullMarked
package hanoi.growth;

import org.jspecify.annotations.NullMarked;
