package hanoi.export.picture;

import hanoi.playback.Snapshot;
import hanoi.trace.Step;

/**
 * One instant of the animation from a step to the next.
 *
 * @param time from 0, at the step before, to 1
 */
public record Glide(Step before, Snapshot now, double time) {}
