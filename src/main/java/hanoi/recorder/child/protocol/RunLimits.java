package hanoi.recorder.child.protocol;

import java.time.Duration;

/**
 * How long a run may take, and whether it is recorded.
 *
 * @param extraMillis added once its recording is full, and it goes on with counters alone
 * @param onlyCounts whether it has counters alone from the start
 */
public record RunLimits(long millis, long extraMillis, boolean onlyCounts) {
    public static RunLimits of(Duration time) {
        return new RunLimits(time.toMillis(), 0, false);
    }
}
