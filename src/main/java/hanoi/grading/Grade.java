package hanoi.grading;

import hanoi.subject.Status;

/** How good some work is at an exercise. How a program's run ended is another matter: see {@link Status}. */
public enum Grade {
    /** The whole tower is on another peg, in 2^n - 1 moves. */
    OPTIMAL,
    /** Legal and finished, but with more moves. */
    SOLVED,
    /** Legal, but not finished. */
    UNFINISHED,
    ILLEGAL,
    /** It does what the model solution does, in every case. */
    CORRECT,
    WRONG,
    /** Its results are right, but no case made it call itself. */
    NOT_RECURSIVE,
    /** It is right, but does far more work than a task that asks for efficiency allows. */
    TOO_SLOW,
    /** The method is not there. */
    MISSING,
    /** It differs from the model in a way that the task may allow. The teacher decides. */
    UNDECIDED,
    /** We cannot tell, so a person has to look at it. This is not a fail. */
    UNREADABLE;

    public boolean isPass() {
        return this == OPTIMAL || this == SOLVED || this == CORRECT;
    }
}
