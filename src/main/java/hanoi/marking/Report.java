package hanoi.marking;

import java.util.List;
import java.util.OptionalInt;

/**
 * The result of checking one submission. Moves and lines are numbered from 1.
 *
 * @param suspectLine the line of the text to look at first
 * @param picture the pegs in text at the moment that the message speaks of, or empty
 */
public record Report(
        String name,
        Verdict verdict,
        OptionalInt disks,
        int moves,
        OptionalInt firstBadMove,
        OptionalInt firstStrayMove,
        OptionalInt suspectLine,
        List<String> assumptions,
        String message,
        String picture) {
    static Report unreadable(String name, String cause) {
        OptionalInt none = OptionalInt.empty();
        return new Report(name, Verdict.UNREADABLE, none, 0, none, none, none, List.of(), cause, "");
    }
}
