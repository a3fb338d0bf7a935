package hanoi.recorder.child.protocol;

/**
 * How much a program did in one case.
 *
 * @param calls of recursive methods
 * @param rounds of loops
 * @param starts how often a recursion was started from outside
 * @param deepest the greatest number of recursive calls on the stack at one time
 * @param firstLoop the number of the first loop that went round, or {@link Protocol#NONE}
 * @param lines how often a line started to run, if lines were counted
 */
public record Effort(long calls, long rounds, long starts, int deepest, int firstLoop, long lines) {
    public static final Effort NONE = new Effort(0, 0, 0, 0, Protocol.NONE, 0);

    public long steps() {
        return calls + rounds;
    }
}
