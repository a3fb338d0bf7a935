package hanoi.recorder.child;

import java.time.Duration;
import java.util.Optional;

/**
 * Counts the time that is the program's own: what it uses of the processor, or spends asleep or stuck. A busy or
 * suspended machine adds nothing. The clock is only a wide backstop.
 */
public class TimeLimit {
    /** A run is also stopped after this many times its limit in wall-clock time, however little processor time it got. */
    public static final int BACKSTOP = 30;

    /** The clock is counted in ticks, so that a machine which sleeps for an hour loses one tick. */
    public static final int TICK_MILLIS = 50;

    /** Asking for the processor time loads many classes, and most runs are over by then. */
    private static final int TICKS_BEFORE_ASKING = 4;

    private final long limitMillis;
    private long ticks;
    private long waitingMillis;
    private long processorAtStart;

    TimeLimit(long limitMillis) {
        this.limitMillis = limitMillis;
    }

    /** Counts a tick, and says whether the time is up. {@code ourMillis} went on recording. */
    boolean tick(boolean isWaiting, long ourMillis) {
        ticks++;
        waitingMillis += isWaiting ? TICK_MILLIS : 0;
        if (ticks == TICKS_BEFORE_ASKING) {
            processorAtStart = processorMillis();
        }
        long allowed = limitMillis + ourMillis;
        long clock = ticks * TICK_MILLIS;
        if (clock < allowed) {
            return false;
        }
        return clock > BACKSTOP * allowed
                || waitingMillis
                                + processorMillis()
                                - processorAtStart
                                + Math.min(clock, TICKS_BEFORE_ASKING * TICK_MILLIS)
                        >= allowed;
    }

    /** Where the system does not tell, the clock stands in. */
    long processorMillis() {
        Optional<Duration> used = ProcessHandle.current().info().totalCpuDuration();
        return used.isPresent() ? used.get().toMillis() : ticks * TICK_MILLIS;
    }
}
