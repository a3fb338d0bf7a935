package hanoi.subject;

/** How much of a run is recorded. More detail makes the run slower. */
public enum DetailLevel {
    /** Only how many calls it makes, and what it prints. */
    COUNTS,
    /** Each call with its arguments and result. Marking needs no more. */
    CALLS,
    /** Also each line with its variables, for showing the run. */
    LINES
}
