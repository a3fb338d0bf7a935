/** Paints one level of a run: the three questions, and a card for each thing that the call does. */
@NullMarked
package hanoi.draw.level;

import org.jspecify.annotations.NullMarked;
