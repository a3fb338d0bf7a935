package hanoi.progress;

/** How an activity went. One that is only done or not is 1 of 1. */
public record Score(int right, int outOf) {
    public static final Score DONE = new Score(1, 1);

    /** Two thirds earn the tick. */
    public boolean earnsATick() {
        return outOf > 0 && 3 * right >= 2 * outOf;
    }

    boolean isBetterThan(Score other) {
        return (long) right * other.outOf > (long) other.right * outOf;
    }
}
