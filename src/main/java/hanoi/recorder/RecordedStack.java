package hanoi.recorder;

import hanoi.recorder.instrument.CallSite;
import hanoi.source.SourceLine;
import hanoi.trace.Call;
import hanoi.trace.Frame;
import java.util.AbstractList;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The stack at a step or a line. Most callers want only the top frame, so the rest is looked up lazily. */
final class RecordedStack extends AbstractList<Frame> {
    private final Recording recording;
    private final EventStore store;
    private final IntFunction<Call> callNumbered;
    private final int running;
    private final Frame top;
    private int @Nullable [] calls;

    RecordedStack(Recording recording, int running, SourceLine place, IntFunction<Call> callNumbered) {
        this.recording = recording;
        this.running = running;
        this.callNumbered = callNumbered;
        store = recording.store;
        top = new Frame(callNumbered.apply(running), place.file(), place.number(), place.number());
    }

    /** Where the running call is at a step. */
    static SourceLine placeAt(int step, Recording recording, StepIndex index) {
        int running = index.runningAt(step);
        return switch (index.eventAt(step)) {
            case START -> placeAtStart(recording, index);
            case ENTER ->
                new SourceLine(
                        recording.methodOf(running).method().file(),
                        recording.methodOf(running).headerLine().get());
            case RETURN ->
                recording.site(recording.store.returnSite.get(running)).line();
            case MOVE, PRINT ->
                index.kindAt(step) == EventStore.SILENT_MOVE
                        ? index.silent.lineOf(index.itemAt(step))
                        : recording.lineOfPiece(index.itemAt(step));
        };
    }

    @Override
    public Frame get(int depth) {
        if (Objects.checkIndex(depth, size()) == size() - 1) {
            return top;
        }
        if (calls == null) {
            int[] live = new int[size()];
            for (int call = running; call > 0; call = store.caller.get(call)) {
                live[store.depth.get(call)] = call;
            }
            calls = live;
        }
        CallSite site = recording.site(store.callSite.get(calls[depth + 1]));
        SourceLine line = site.line();
        return new Frame(callNumbered.apply(calls[depth]), line.file(), line.number(), site.nextLine());
    }

    @Override
    public int size() {
        return store.depth.get(running) + 1;
    }

    private static SourceLine placeAtStart(Recording recording, StepIndex index) {
        if (index.steps() == 0) {
            return recording.ending().line().orElse(recording.start);
        }
        return index.kindAt(1) == EventStore.ENTER ? recording.lineOfCall(1) : recording.start;
    }
}
