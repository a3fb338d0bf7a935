package hanoi.trace;

/** Why a call does or does not call itself. */
public enum CallKind {
    /** The call makes a recursive call. */
    RECURSIVE,
    /** A condition that stops the recursion was met. */
    BASE_CASE,
    /** The call returns at once what an earlier call with the same arguments worked out, as in memoisation. */
    REMEMBERED,
    /** The call looked for a recursive call to make, as backtracking does, and found none. */
    DEAD_END,
    /** The call makes no call, but it was cut short, or the reason was not recorded. */
    UNKNOWN
}
