package hanoi.recorder;

import hanoi.drawing.Drawing;
import hanoi.drawing.ShapeList;
import hanoi.recorder.lines.LineStore;
import hanoi.trace.Call;
import hanoi.trace.Position;
import hanoi.util.IntList;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** A recording's shapes, placed between its steps and its lines. */
final class RecordedDrawing implements Drawing {
    /** The shapes as they arrive, each with its call, the number of events before it, and the next moment of the lines. */
    static final class Store {
        final ShapeList shapes = new ShapeList();
        final IntList call = new IntList();
        final IntList event = new IntList();
        final IntList moment = new IntList();
        boolean isCut;

        void read(ByteBuffer in, int running, int events) {
            int next = in.getInt();
            if (shapes.read(in)) {
                call.add(running);
                event.add(events);
                moment.add(next);
            }
        }
    }

    private final RecordedTrace trace;
    private final Store store;

    RecordedDrawing(RecordedTrace trace, Store store) {
        this.trace = trace;
        this.store = store;
    }

    @Override
    public ShapeList shapes() {
        return store.shapes;
    }

    @Override
    public int drawnAt(Position position) {
        int step = position.step().intValue();
        if (!position.isLine()) {
            return before(step >= trace.index.steps() ? step + 1 : step);
        }
        int moment = trace.detail()
                .map(detail -> ((RecordedDetail) detail).momentAt(position))
                .orElse(LineStore.NONE);
        return Math.max(before(step), Math.min(before(step + 1), store.moment.countUpTo(moment)));
    }

    private int before(int step) {
        return step > trace.index.steps() ? store.shapes.size() : store.event.countUpTo(trace.index.event.get(step));
    }

    @Override
    public ShapeList.Range partOf(Call call) {
        if (call.isMain()) {
            return new ShapeList.Range(0, store.shapes.size());
        }
        int end = call.finished() ? before(call.lastStep().intValue()) : store.shapes.size();
        return new ShapeList.Range(before(call.firstStep().intValue()), end);
    }

    @Override
    public BigInteger callOf(int shape) {
        return BigInteger.valueOf(store.call.get(shape));
    }

    @Override
    public boolean isCut() {
        return store.isCut;
    }
}
