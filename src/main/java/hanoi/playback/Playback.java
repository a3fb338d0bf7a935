package hanoi.playback;

import static java.math.BigInteger.ZERO;

import hanoi.puzzle.Run;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Where we are in a run. Every change of step publishes one {@link Snapshot}, and views follow that and never each
 * other, so all of them show the same step.
 */
public final class Playback {
    // After a stall, such as a laptop's sleep, play goes on from where it was and does not leap ahead.
    private static final double MAX_TICK_SECONDS = 0.25;

    private final List<Consumer<Snapshot>> listeners = new ArrayList<>();
    private final List<Runnable> speedListeners = new ArrayList<>();
    private Snapshot snapshot;
    private Speed speed = Speed.NORMAL;
    private Optional<BigInteger> limit = Optional.empty();
    private boolean playing;
    private double stepsDue;

    public Playback(Run run, BigInteger step) {
        snapshot = new Snapshot(run, run.trace().stepAt(step));
    }

    public Snapshot snapshot() {
        return snapshot;
    }

    /** Gives the view the current snapshot, and then each new one. */
    public void addListener(Consumer<Snapshot> view) {
        listeners.add(view);
        view.accept(snapshot);
    }

    /** Tells the listener now, and whenever play starts, stops or changes speed. */
    public void addSpeedListener(Runnable listener) {
        speedListeners.add(listener);
        listener.run();
    }

    /** Pauses, and shows another run. */
    public void open(Run run, BigInteger step) {
        Step wanted = run.trace().stepAt(step);
        if (!run.equals(snapshot.run())) {
            limit = Optional.empty();
        }
        pause();
        publish(run, limited(step).equals(step) ? wanted : run.trace().stepAt(limited(step)));
    }

    /** Stops the run from going past a step. From the next snapshot on, views hide what comes after it. */
    public void limitTo(BigInteger step) {
        limit = Optional.of(step);
    }

    public void removeLimit() {
        limit = Optional.empty();
        publish(snapshot.run(), snapshot.step());
    }

    /** Pauses, and goes to a step. A step outside the run is refused, and nothing changes. */
    public void seek(BigInteger step) {
        open(snapshot.run(), step);
    }

    /** Whether a jump leads to another step, within the limit. */
    public boolean allows(Jump jump) {
        Optional<BigInteger> target = jump.from(snapshot);
        return target.isPresent()
                && !limited(target.get()).equals(snapshot.step().number());
    }

    public void jump(Jump jump) {
        jump.from(snapshot).ifPresent(this::seek);
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Plays from here, or from the start if the run is over. */
    public void play() {
        if (isAtEnd()) {
            seek(ZERO);
        } else {
            // The first step comes at once, so that the key is seen to work.
            stepsDue = 1;
        }
        setPlaying(true);
    }

    public void pause() {
        stepsDue = 0;
        setPlaying(false);
    }

    public Speed speed() {
        return speed;
    }

    public void setSpeed(Speed speed) {
        this.speed = speed;
        speedListeners.forEach(Runnable::run);
    }

    /** Moves on by the time that has passed. Only the last step reached is published. Play stops at an illegal move. */
    public void advance(double seconds) {
        if (!playing) {
            return;
        }
        stepsDue += Math.min(seconds, MAX_TICK_SECONDS) * speed.stepsPerSecond();
        long due = (long) stepsDue;
        stepsDue -= (double) due;
        if (due > 0) {
            Trace trace = snapshot.trace();
            BigInteger target = snapshot.step().number().add(BigInteger.valueOf(due));
            BigInteger illegal = snapshot.run().stepOfRefusal().orElse(ZERO);
            BigInteger stop = limited(illegal.compareTo(snapshot.step().number()) > 0 ? illegal : trace.steps());
            publish(snapshot.run(), trace.stepAt(target.min(stop)));
            if (target.compareTo(stop) >= 0) {
                pause();
            }
        }
    }

    private BigInteger limited(BigInteger step) {
        return step.min(limit.orElse(step));
    }

    private boolean isAtEnd() {
        return snapshot.step().number().equals(snapshot.trace().steps());
    }

    private void setPlaying(boolean playing) {
        if (this.playing != playing) {
            this.playing = playing;
            speedListeners.forEach(Runnable::run);
        }
    }

    private void publish(Run run, Step step) {
        Snapshot next = new Snapshot(run, step, limit.isPresent());
        snapshot = next;
        listeners.forEach(view -> view.accept(next));
    }
}
