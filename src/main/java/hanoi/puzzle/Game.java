package hanoi.puzzle;

import hanoi.trace.Call;
import java.math.BigInteger;
import java.util.Optional;

/** The moves of a trace, and the boards that they lead to. */
public interface Game {
    Puzzle puzzle();

    /** The board after this many moves. After 0 moves it is the start. */
    Board boardAfter(BigInteger moves);

    /** The move with this number, from 1. */
    Move move(BigInteger number);

    /** An illegal move, by its number. */
    record Refusal(BigInteger move, Rule rule) {}

    /** The first illegal move. Neither it nor any later one is made: the board stays as it was before it. */
    default Optional<Refusal> refusal() {
        return Optional.empty();
    }

    /** The rule that this move breaks, if it is the first illegal move. */
    default Optional<Rule> ruleBrokenBy(BigInteger move) {
        return refusal().filter(refused -> refused.move().equals(move)).map(Refusal::rule);
    }

    /** Such as {@code disk 2}, or {@code a disk} if we cannot tell which disk it is. */
    default String diskOf(Move move) {
        return move.disk().size() <= puzzle().disks() ? "disk " + move.disk().size() : "a disk";
    }

    /** What a call is asked to do, where its arguments tell. Main's job is the whole puzzle. */
    Optional<Job> jobOf(Call call);
}
