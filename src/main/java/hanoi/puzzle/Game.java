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

    /** An illegal move, by its number. */
    record Refusal(BigInteger move, Rule rule) {}

    /** The first illegal move. Neither it nor any later one is made: the board stays as it was before it. */
    default Optional<Refusal> refusal() {
        return Optional.empty();
    }

    /** The rule that a move breaks, if it is the one that is refused. */
    default Optional<Rule> ruleBrokenBy(BigInteger move) {
        return refusal().filter(refused -> refused.move().equals(move)).map(Refusal::rule);
    }

    /** Such as {@code disk 2}, or {@code a disk} for a move whose disk cannot be told. */
    default String diskOf(Move move) {
        return move.disk().size() <= puzzle().disks() ? "disk " + move.disk().size() : "a disk";
    }

    /** What a call is asked to do, where its arguments tell. Main's job is the whole puzzle. */
    Optional<Job> jobOf(Call call);
}
