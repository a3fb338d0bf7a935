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

    /** What a call is asked to do, where its arguments tell. Main's job is the whole puzzle. */
    Optional<Job> jobOf(Call call);
}
