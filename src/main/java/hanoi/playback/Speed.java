package hanoi.playback;

import hanoi.text.Numbers;

/** How fast a run plays: one of a few levels, from slow enough to talk over to too fast to follow. */
public record Speed(int level) {
    private static final double[] STEPS_PER_SECOND = {0.25, 0.5, 1, 2, 4, 8, 20, 50, 200, 1_000, 10_000, 100_000};

    public static final int FASTEST = STEPS_PER_SECOND.length - 1;
    public static final Speed NORMAL = new Speed(3);

    public Speed {
        level = Math.max(0, Math.min(FASTEST, level));
    }

    public double stepsPerSecond() {
        return STEPS_PER_SECOND[level];
    }

    /** Such as {@code 2 steps/s}. */
    public String label() {
        double rate = stepsPerSecond();
        return (rate < 1 ? rate + " steps" : Numbers.plural((long) rate, "step")) + "/s";
    }
}
