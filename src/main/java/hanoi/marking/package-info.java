/** Marks a whole class, for the console and the window alike, and keeps the teacher's own scores. */
@NullMarked
package hanoi.marking;

import org.jspecify.annotations.NullMarked;
