package hanoi.trace;

import java.util.Optional;

/** A program's arrays, collections and objects at one moment. */
@FunctionalInterface
public interface Memory {
    /** Empty if the program has not used it yet at this moment. */
    Optional<Contents> contentsOf(Value.Reference reference);

    /** Whether this run's chars and strings are written with Java's quotation marks. The names of pegs are not. */
    default boolean quotesText() {
        return false;
    }
}
