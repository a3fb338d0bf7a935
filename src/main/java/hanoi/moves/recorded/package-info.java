/** Finds the moves in a recording, and works out which parameter stands for which peg. */
@NullMarked
package hanoi.moves.recorded;

import org.jspecify.annotations.NullMarked;
