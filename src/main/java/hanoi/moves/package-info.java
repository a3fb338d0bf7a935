/**
 * Reads a list of moves in any wording. {@link hanoi.moves.MoveListReader} tells the whole story: cut the text into
 * tokens, find which of them are pegs, group the lines by shape, decide which shapes are moves, and state each guess.
 */
@NullMarked
package hanoi.moves;

import org.jspecify.annotations.NullMarked;
