/**
 * Finds the moves in a text of any wording. Start at {@link hanoi.moves.text.MoveListReader}. It splits lines into
 * tokens, finds which tokens are pegs, groups lines by template, and decides which templates are moves.
 */
@NullMarked
package hanoi.moves.text;

import org.jspecify.annotations.NullMarked;
