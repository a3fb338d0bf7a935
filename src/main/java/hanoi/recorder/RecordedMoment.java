package hanoi.recorder;

import hanoi.recorder.lines.LineStore;
import hanoi.recorder.working.LineNotes;
import hanoi.source.SourceLine;
import hanoi.trace.Contents;
import hanoi.trace.Event;
import hanoi.trace.LiveMethod;
import hanoi.trace.Moment;
import hanoi.trace.Note;
import hanoi.trace.Position;
import hanoi.trace.Step;
import hanoi.trace.Value;
import hanoi.util.ComputedList;
import hanoi.util.Lazy;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One moment of a recording. Its values are looked up when they are asked for. */
final class RecordedMoment implements Moment {
    private final RecordedDetail detail;
    private final LineStore store;
    private final int moment;
    private final Position position;
    private final RecordedMethod running;
    private final Lazy<int[]> frames = new Lazy<>(this::findFrames);

    RecordedMoment(RecordedDetail detail, int moment, Position position) {
        this.detail = detail;
        this.moment = moment;
        this.position = position;
        store = detail.store;
        running = new RecordedMethod(detail, store.frame.get(moment), moment, LineStore.NONE);
    }

    @Override
    public Position position() {
        return position;
    }

    @Override
    public Kind kind() {
        return switch (store.kindOf(moment)) {
            case ENTER, START -> Kind.START;
            case LINE -> Kind.LINE;
            case BROKEN_LINE -> Kind.BROKEN_LINE;
            case PRINT, RETURN -> Kind.STEP;
        };
    }

    @Override
    public Step step() {
        if (!position.isLine()) {
            return detail.trace.stepAt(position.step());
        }
        // A helper's lines are not the call's own: the call waits at the line that called the helper.
        int frame = running.frame();
        int callee = LineStore.NONE;
        while (store.call.get(frame) > 0 && !store.isRecursive.get(frame)) {
            callee = frame;
            frame = store.caller.get(frame);
        }
        LiveMethod call = new RecordedMethod(detail, frame, moment, callee);
        int step = position.step().intValue();
        StepIndex index = detail.trace.index;
        return new Step(
                position.step(),
                Event.START,
                detail.trace.stackOf(store.call.get(frame), new SourceLine(call.file(), call.line())),
                BigInteger.valueOf(index.callsAt(step)),
                BigInteger.valueOf(index.movesAt(step)),
                BigInteger.valueOf(detail.output.linesAt(moment)),
                "");
    }

    @Override
    public List<LiveMethod> methods() {
        int top = running.depth();
        return new ComputedList<>(
                top + 1,
                depth -> depth == top
                        ? running
                        : new RecordedMethod(detail, frames.get()[depth], moment, frames.get()[depth + 1]));
    }

    private int[] findFrames() {
        int[] live = new int[running.depth() + 1];
        for (int frame = running.frame(); frame != LineStore.NONE; frame = store.caller.get(frame)) {
            live[store.depth.get(frame)] = frame;
        }
        return live;
    }

    @Override
    public Optional<Contents> contentsOf(Value.Reference reference) {
        return store.values.memoryAt(moment).contentsOf(reference);
    }

    @Override
    public boolean quotesText() {
        return detail.lines.quotesText();
    }

    @Override
    public Map<String, Value> fields() {
        return detail.fieldNames.get().valuesAt(running.frame(), moment);
    }

    @Override
    public List<Note> notes() {
        return new LineNotes(detail.lines, moment).all();
    }

    @Override
    public List<Note> tests() {
        return new LineNotes(detail.lines, moment).tests();
    }

    @Override
    public Map<String, Value> changes() {
        return new VariableColumns(detail).changesAt(running, moment);
    }

    @Override
    public String printed() {
        return store.kindOf(moment).isRow() ? detail.output.printedIn(moment) : "";
    }

    @Override
    public String lastOutputLine() {
        return detail.output.lastLineAt(moment);
    }
}
