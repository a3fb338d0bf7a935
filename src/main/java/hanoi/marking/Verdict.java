package hanoi.marking;

import java.util.Locale;

/** What became of a submission. */
public enum Verdict {
    /** The whole tower is on another peg, in 2^n - 1 moves. */
    OPTIMAL,
    /** Legal and finished, but longer. */
    SOLVED,
    /** Legal, but not finished. */
    UNFINISHED,
    ILLEGAL,
    /** No fail: someone has to look at it. */
    UNREADABLE;

    public boolean isSolved() {
        return this == OPTIMAL || this == SOLVED;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
