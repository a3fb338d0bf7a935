package hanoi.draw.stack;

import hanoi.draw.Palette;
import hanoi.draw.RoleColours;
import hanoi.draw.Surface;
import hanoi.draw.TextMeasurer;
import hanoi.draw.VisibleParts;
import hanoi.puzzle.Run;
import hanoi.trace.Call;
import hanoi.trace.Event;
import hanoi.trace.FoldedStack;
import hanoi.trace.Frame;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Step;
import hanoi.trace.Trace;
import hanoi.values.LiveMethods;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The call stack at one moment: a box for each live frame, from main on, and under a box what that frame has finished. */
public final class StackOutline {
    private static final int MAX_PARTS = 100;
    private static final int MAX_HELPERS = 4;
    /** How many frames below the top show all their variables. Frames further down are rarely in view. */
    private static final int FRAMES_IN_FULL = 12;

    private final Trace trace;
    private final Step step;
    private final List<StackRow> frames = new ArrayList<>();
    private final Map<StackRow, List<StackRow>> finished = new HashMap<>();

    /** With {@code hidesFuture}, the boxes do not say where the waiting calls will go on. With {@code hidesCallers}, they have no numbers after a return. */
    public StackOutline(Run run, Step step, Optional<Moment> moment, boolean hidesFuture, boolean hidesCallers) {
        trace = run.trace();
        this.step = step;
        FrameText.Context context =
                new FrameText.Context(trace, step, moment, RoleColours.of(run), hidesFuture, hidesCallers);
        Optional<LiveMethods> methods = moment.map(now -> new LiveMethods(now, step.depth()));
        FoldedStack folded = new FoldedStack(step);
        folded.outer().forEach(frame -> add(frame, methods, context, folded.hidden() > 0));
        if (folded.hidden() > 0) {
            frames.add(FinishedRow.of(
                    VisibleParts.gap(
                            step.stack().get(folded.outer().size()).call().firstStep(), folded.summary()),
                    trace));
            folded.inner().forEach(frame -> add(frame, methods, context, true));
        }
    }

    private void add(Frame frame, Optional<LiveMethods> methods, FrameText.Context context, boolean isInFull) {
        Call call = frame.call();
        List<LiveMethod> helpers =
                methods.map(all -> all.helpersAbove(call.depth())).orElse(List.of());
        boolean isTop = call.depth() == step.depth();
        boolean isRunning = isTop && helpers.isEmpty();
        boolean isBuried = !isInFull && !call.isMain() && step.depth() - call.depth() > FRAMES_IN_FULL;
        FrameBox.Kind waiting = isBuried ? FrameBox.Kind.BURIED : FrameBox.Kind.WAITING;
        frames.add(new FrameBox(
                Optional.of(call),
                call.firstStep(),
                () -> FrameText.ofCall(frame, methods.map(all -> all.at(call.depth())), isRunning, context),
                isRunning ? FrameBox.Kind.RUNNING : waiting,
                trace.calls().signum() > 0 && endOfFinished(call).compareTo(call.firstStep()) > 0));
        for (int i = Math.max(0, helpers.size() - MAX_HELPERS); i < helpers.size(); i++) {
            LiveMethod helper = helpers.get(i);
            boolean isLast = isTop && i == helpers.size() - 1;
            frames.add(new FrameBox(
                    Optional.empty(),
                    step.number(),
                    () -> FrameText.ofHelper(helper, isLast, context),
                    isLast ? FrameBox.Kind.RUNNING : FrameBox.Kind.WAITING,
                    false));
        }
    }

    /** The last step of what a live call has finished. */
    private BigInteger endOfFinished(Call live) {
        if (live.depth() < step.depth()) {
            return step.stack().get(live.depth() + 1).call().firstStep().subtract(BigInteger.ONE);
        }
        return step.event() == Event.RETURN ? step.number().subtract(BigInteger.ONE) : step.number();
    }

    /** The running one is the last. */
    public List<StackRow> frames() {
        return frames;
    }

    public boolean hasRowsUnder(StackRow row) {
        return row instanceof FrameBox box
                ? box.hasFinishedParts()
                : !under(row).isEmpty();
    }

    public List<StackRow> under(StackRow row) {
        Call call = row.call().orElse(null);
        if (call == null || (row instanceof FrameBox box && !box.hasFinishedParts())) {
            return List.of();
        }
        BigInteger end = row instanceof FrameBox ? endOfFinished(call) : call.lastStep();
        return finished.computeIfAbsent(
                row,
                key -> VisibleParts.partsOf(trace, call, step, MAX_PARTS).stream()
                        .takeWhile(part -> part.firstStep().compareTo(end) <= 0)
                        .<StackRow>map(part -> FinishedRow.of(part, trace))
                        .toList());
    }

    /** The width at which every box is whole. */
    public double fullWidth(TextMeasurer measurer) {
        return frames.stream().mapToDouble(row -> row.fullWidth(measurer)).max().orElse(0);
    }

    public double height(double width, TextMeasurer measurer) {
        return frames.stream().mapToDouble(row -> row.height(width, measurer)).sum();
    }

    /** Squeezes the frames, from the outermost on, until all of them fit this height. */
    public void squeezeInto(double width, double height, TextMeasurer measurer) {
        // Measuring works out each frame's variables, which is slow, and a deep stack cannot fit anyway.
        if (frames.size() * FrameBox.SLIM_HEIGHT > height) {
            for (StackRow row : frames) {
                if (row instanceof FrameBox box) {
                    box.squeeze();
                }
            }
            return;
        }
        double excess = height(width, measurer) - height;
        for (StackRow row : frames) {
            if (excess > 0 && row instanceof FrameBox box) {
                double before = box.height(width, measurer);
                box.squeeze();
                excess -= before - box.height(width, measurer);
            }
        }
    }

    /** Paints the live frames, for a picture. */
    public void paint(Surface surface, Palette palette, double width) {
        double y = 0;
        for (StackRow row : frames) {
            row.paint(surface.at(0, y, 1), palette, width);
            y += row.height(width, surface);
        }
    }
}
