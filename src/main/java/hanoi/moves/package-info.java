/** A list of moves, wherever it was found, and what happens when it is played on the board. */
@NullMarked
package hanoi.moves;

import org.jspecify.annotations.NullMarked;
