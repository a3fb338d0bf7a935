/**
 * The puzzle and its solution. {@link hanoi.puzzle.Board} is the only judge of legality, {@link hanoi.puzzle.Solver}
 * defines the solution, and a {@link hanoi.puzzle.Run} is what every view is given.
 */
@NullMarked
package hanoi.puzzle;

import org.jspecify.annotations.NullMarked;
