package hanoi.marking;

import java.util.Locale;

/** What became of a submission. Those that only a program can get outrank what its moves would. */
public enum Verdict {
    /** The whole tower is on another peg, in 2^n - 1 moves. */
    OPTIMAL,
    /** Legal and finished, but longer. */
    SOLVED,
    /** Legal, but not finished. */
    UNFINISHED,
    ILLEGAL,
    /** No fail: someone has to look at it. */
    UNREADABLE,
    COMPILE_ERROR,
    /** Something was thrown and not caught, a stack overflow included. */
    CRASHED,
    /** It went past the limit on time, calls or output. */
    ENDLESS,
    /** It read past the input that it was given. */
    NEEDS_INPUT,
    /** It uses parts of the JDK that school programs do not need, and was not run. */
    REFUSED;

    public boolean isSolved() {
        return this == OPTIMAL || this == SOLVED;
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
