package hanoi.puzzle;

import hanoi.trace.Call;
import java.math.BigInteger;
import java.util.Optional;

/** What a trace means on the pegs. */
public interface Game {
    Puzzle puzzle();

    /** The board after so many moves, from 0. */
    Board boardAfter(BigInteger moves);

    /** The move with this number, from 1. */
    Move move(BigInteger number);

    /** The rule that a move breaks. Such a move is not made: the board after it is the board before it. */
    default Optional<Rule> ruleBrokenBy(BigInteger move) {
        return Optional.empty();
    }

    /** What a call is asked to do, where its arguments tell. Main's job is the whole puzzle. */
    Optional<Job> jobOf(Call call);
}
