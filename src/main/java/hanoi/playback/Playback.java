package hanoi.playback;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;

import hanoi.puzzle.Run;
import hanoi.table.DryRun;
import hanoi.table.Now;
import hanoi.trace.Bounds;
import hanoi.trace.Position;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Where we are in a run. Every change of step publishes one {@link Snapshot}, and views follow that and never each
 * other, so all of them show the same step.
 */
public final class Playback {
    // After a stall, such as a laptop's sleep, play goes on from where it was and does not leap ahead.
    private static final double MAX_TICK_SECONDS = 0.25;

    /** With breakpoints, a tick goes no further than this, since each line has to be looked at. */
    private static final int MAX_STEPS_WITH_BREAKPOINTS = 2000;

    public final Breakpoints breakpoints = new Breakpoints();

    private final List<Consumer<Snapshot>> listeners = new CopyOnWriteArrayList<>();
    private final List<Runnable> speedListeners = new ArrayList<>();
    private Snapshot snapshot;
    private Speed speed = Speed.NORMAL;
    private Optional<Position> limit = Optional.empty();
    private boolean hidesCallers;
    private boolean prefersLines;
    private boolean playing;
    private double stepsDue;

    public Playback(Run run, BigInteger step) {
        snapshot = snapshotOf(run, firstPosition(run, step));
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
        open(run, firstPosition(run, step));
    }

    /** Pauses, and shows the run of a changed program at the place that an earlier snapshot had. */
    public void openAtSamePlace(Run run, Snapshot earlier) {
        Position same = SamePlace.in(run.trace(), earlier);
        open(run, same.isLine() && stepsByLines(run.trace()) ? same : firstPosition(run, same.step()));
    }

    private void open(Run run, Position position) {
        Bounds.check("step", position.step(), ZERO, run.trace().steps());
        if (!run.equals(snapshot.run())) {
            limit = Optional.empty();
        }
        pause();
        publish(run, limited(position));
    }

    /**
     * The position at which to open a run. When stepping by lines, step 0 becomes the first line. A failed run that has
     * lines but no steps opens where it failed.
     */
    private Position firstPosition(Run run, BigInteger step) {
        Trace trace = run.trace();
        if (step.signum() != 0 || !stepsByLines(trace)) {
            return Position.of(step);
        }
        boolean brokeOff = trace.steps().signum() == 0 && !trace.call(ZERO).finished();
        return brokeOff
                ? Now.endOf(trace)
                : trace.detail().orElseThrow().row(ONE).position();
    }

    /** Chooses between lines and calls. A run that has only one of them is stepped by that. */
    public void setByLines(boolean byLines) {
        prefersLines = byLines;
        Position here = snapshot.position();
        boolean isAtStart =
                here.equals(Position.of(ZERO)) || (!byLines && here.step().signum() == 0);
        seek(isAtStart && limit.isEmpty() ? firstPosition(snapshot.run(), ZERO) : here);
    }

    private boolean stepsByLines(Trace trace) {
        return (prefersLines || trace.steps().signum() == 0) && DryRun.Kind.LINE.fits(trace);
    }

    /** Stops the run from going past a position. From the next snapshot on, views hide what comes after it. */
    public void limitTo(Position position, boolean hidesCallers) {
        this.hidesCallers = hidesCallers;
        limit = Optional.of(position);
    }

    public void removeLimit() {
        limit = Optional.empty();
        publish(snapshot.run(), snapshot.position());
    }

    /** Pauses, and goes to a step. A step outside the run is refused, and nothing changes. */
    public void seek(BigInteger step) {
        open(snapshot.run(), step);
    }

    public void seek(Position position) {
        open(snapshot.run(), position);
    }

    /** Whether a jump leads to another step, within the limit. */
    public boolean allows(Jump jump) {
        Optional<Position> target = jump.from(snapshot);
        return target.isPresent() && !limited(target.get()).equals(snapshot.position());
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
            jump(Jump.START);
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

    /** Moves on by the time that has passed. Only the last step reached is published. Play stops at an illegal move, and at a breakpoint. */
    public void advance(double seconds) {
        if (!playing) {
            return;
        }
        stepsDue += Math.min(seconds, MAX_TICK_SECONDS) * speed.stepsPerSecond();
        long due = (long) stepsDue;
        stepsDue -= (double) due;
        if (due > 0) {
            due = breakpoints.isEmpty() ? due : Math.min(due, MAX_STEPS_WITH_BREAKPOINTS);
            Trace trace = snapshot.trace();
            Position here = snapshot.position();
            Position target = snapshot.byLines()
                    ? new LineJumps(snapshot).after(BigInteger.valueOf(due))
                    : Position.of(here.step().add(BigInteger.valueOf(due)));
            Position illegal = Position.of(snapshot.run().stepOfRefusal().orElse(ZERO));
            Position end = snapshot.byLines() ? Now.endOf(trace) : Position.of(trace.steps());
            Position last = limited(illegal.compareTo(here) > 0 ? illegal : end);
            Position stop =
                    breakpointBefore(target.compareTo(last) < 0 ? target : last).orElse(last);
            publish(snapshot.run(), target.compareTo(stop) < 0 ? target : stop);
            if (target.compareTo(stop) >= 0) {
                pause();
            }
        }
    }

    private Optional<Position> breakpointBefore(Position target) {
        return snapshot.trace()
                .detail()
                .filter(any -> !breakpoints.isEmpty())
                .flatMap(detail -> new RowSearch(snapshot).next(breakpoints::stopAt, detail.rowsUpTo(target)));
    }

    private Position limited(Position position) {
        return limit.isPresent() && limit.get().compareTo(position) < 0 ? limit.get() : position;
    }

    private boolean isAtEnd() {
        return Jump.FORWARD.from(snapshot).isEmpty();
    }

    private void setPlaying(boolean playing) {
        if (this.playing != playing) {
            this.playing = playing;
            speedListeners.forEach(Runnable::run);
        }
    }

    private Snapshot snapshotOf(Run run, Position position) {
        return new Snapshot(
                run,
                Now.at(run.trace(), position),
                stepsByLines(run.trace()),
                limit.isPresent(),
                limit.isPresent() && hidesCallers);
    }

    private void publish(Run run, Position position) {
        Snapshot next = snapshotOf(run, position);
        snapshot = next;
        listeners.forEach(view -> view.accept(next));
    }
}
