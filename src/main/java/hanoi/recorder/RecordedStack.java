package hanoi.recorder;

import hanoi.recorder.code.CallSite;
import hanoi.recorder.source.SourceLine;
import hanoi.trace.Call;
import hanoi.trace.Frame;
import java.util.AbstractList;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The stack at a step. Most readers want only its top, so the rest is looked up when it is needed. */
final class RecordedStack extends AbstractList<Frame> {
    private final Recording recording;
    private final EventStore tape;
    private final IntFunction<Call> callNumbered;
    private final int running;
    private final Frame top;
    private int @Nullable [] calls;

    RecordedStack(Recording recording, StepIndex index, int step, IntFunction<Call> callNumbered) {
        this.recording = recording;
        this.callNumbered = callNumbered;
        tape = recording.tape;
        running = index.runningAt(step);
        SourceLine place = switch (index.eventAt(step)) {
            case START ->
                index.steps() == 0
                        ? recording.ending().place().orElse(recording.start)
                        : index.kindAt(1) == EventStore.ENTER ? recording.placeOfCall(1) : recording.start;
            case ENTER ->
                new SourceLine(
                        recording.methodOf(running).method().file(),
                        recording.methodOf(running).headerLine());
            case RETURN -> recording.site(tape.returnSite.get(running)).place();
            case MOVE, PRINT -> recording.placeOfPiece(index.subjectAt(step));
        };
        top = new Frame(callNumbered.apply(running), place.file(), place.line(), place.line());
    }

    @Override
    public Frame get(int depth) {
        if (Objects.checkIndex(depth, size()) == size() - 1) {
            return top;
        }
        if (calls == null) {
            int[] live = new int[size()];
            for (int call = running; call > 0; call = tape.caller.get(call)) {
                live[tape.depth.get(call)] = call;
            }
            calls = live;
        }
        CallSite site = recording.site(tape.callSite.get(calls[depth + 1]));
        return new Frame(
                callNumbered.apply(calls[depth]),
                site.place().file(),
                site.place().line(),
                site.nextLine());
    }

    @Override
    public int size() {
        return tape.depth.get(running) + 1;
    }
}
