package hanoi.recorder;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.lines.LineStore;
import hanoi.util.IntList;
import hanoi.values.TreeCodec;
import hanoi.values.ValueTree;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A run's events in order, stored in columns. Calls count from 1, after main. Output pieces and texts count from 0. */
final class EventStore {
    /** An event is stored as 4 * (the number of its call or piece) + one of these kinds. */
    static final int ENTER = 0;

    static final int RETURN = 1;
    static final int PIECE = 2;

    /** No event has this kind, but the step of one of the {@link SilentMoves} does. */
    static final int SILENT_MOVE = 3;

    /** The values that one field took, each with the number of the next event. */
    static final class FieldHistory {
        final IntList events = new IntList();
        final IntList values = new IntList();
        int flags;
    }

    final LineStore lines = new LineStore();
    final List<String> texts = new ArrayList<>();
    final RecordedDrawing.Store drawing = new RecordedDrawing.Store();
    final DataWrites writes = new DataWrites(texts);
    final List<Recording.Result> results = new ArrayList<>();
    final IntList events = new IntList();
    final Map<Integer, FieldHistory> histories = new HashMap<>();

    final IntList method = new IntList();
    final IntList caller = new IntList();
    final IntList depth = new IntList();
    final IntList greatestDepth = new IntList();
    /** The identity hash of {@code this}, or 0. */
    final IntList receiver = new IntList();

    final IntList callSite = new IntList();
    final IntList firstArgument = new IntList();
    final IntList arguments = new IntList();
    final IntList returnSite = new IntList();
    final IntList result = new IntList();
    /** For each call, the last call that had started by the time it returned. */
    final IntList lastInnerCall = new IntList();

    final BitSet finished = new BitSet();
    final BitSet threw = new BitSet();

    final IntList pieceText = new IntList();
    final IntList pieceSite = new IntList();
    final IntList pieceCall = new IntList();
    final BitSet endsLine = new BitSet();
    final BitSet inputOrError = new BitSet();
    final BitSet typed = new BitSet();

    /** The call that runs, or that ran when the run broke off. */
    int running;

    /** The first call that overflowed the stack in a program that caught the error, or 0. */
    int caughtOverflow;

    /** Calls that an exception left. They count only if the run goes on. If not, the trace ends at the throw. */
    private final List<int[]> pendingThrows = new ArrayList<>();

    EventStore() {
        addCall(Protocol.NONE, Protocol.NONE, 0);
        receiver.add(0);
    }

    int calls() {
        return method.size() - 1;
    }

    /** Starts a call. The caller adds the texts of its arguments next. */
    void enter(int methodId, int site, int object) {
        flushUnwinding();
        receiver.add(object);
        addCall(methodId, site, depth.get(running) + 1);
        running = calls();
        events.add(running << 2 | ENTER);
    }

    void leave(int site, int text) {
        flushUnwinding();
        finish(site, text);
    }

    void leaveByException(int site, int name) {
        pendingThrows.add(new int[] {site, name});
    }

    void print(int site, int text, int flags) {
        flushUnwinding();
        int piece = pieceText.size();
        pieceText.add(text);
        pieceSite.add(site);
        pieceCall.add(running);
        endsLine.set(piece, (flags & Protocol.ENDS_LINE) != 0);
        inputOrError.set(piece, (flags & Protocol.INPUT_OR_ERROR) != 0);
        typed.set(piece, (flags & Protocol.TYPED) != 0);
        events.add(piece << 2 | PIECE);
    }

    void draw(ByteBuffer shape) {
        flushUnwinding();
        drawing.read(shape, running, events.size());
    }

    /** Records where and when the last of the {@link #writes} was made. */
    void placeWrite(int site, int moment) {
        flushUnwinding();
        writes.site.add(site);
        writes.call.add(running);
        writes.event.add(events.size());
        writes.moment.add(moment);
    }

    /** Stores the result of an outermost call. The last event must be that call's return. */
    void addResult(int text) {
        results.add(new Recording.Result(events.get(events.size() - 1) >> 2, texts.get(text), events.size()));
    }

    void setField(int field, int text, int flags) {
        FieldHistory history = histories.computeIfAbsent(field, key -> new FieldHistory());
        history.events.add(events.size() + pendingThrows.size());
        history.values.add(text);
        history.flags |= flags;
    }

    void end(Ending ending) {
        if (ending.isComplete()) {
            flushUnwinding();
        }
        for (int call = running; call > 0; call = caller.get(call)) {
            updateCallerDepth(call);
        }
    }

    private void flushUnwinding() {
        for (int[] exit : pendingThrows) {
            String exception = texts.get(exit[1]);
            if (caughtOverflow == 0
                    && depth.get(running) == StopReason.MAX_DEPTH
                    && exception.equals(StackOverflowError.class.getSimpleName())) {
                caughtOverflow = running;
            }
            texts.add(TreeCodec.encode(ValueTree.ofText(exception + " (thrown)")));
            threw.set(running);
            finish(exit[0], texts.size() - 1);
        }
        pendingThrows.clear();
    }

    private void addCall(int methodId, int site, int callDepth) {
        method.add(methodId);
        caller.add(running);
        depth.add(callDepth);
        greatestDepth.add(callDepth);
        callSite.add(site);
        firstArgument.add(arguments.size());
        returnSite.add(Protocol.NONE);
        result.add(Protocol.NONE);
        lastInnerCall.add(Integer.MAX_VALUE);
    }

    private void finish(int site, int text) {
        if (running > 0) {
            returnSite.set(running, site);
            result.set(running, text);
            finished.set(running);
            lastInnerCall.set(running, calls());
            events.add(running << 2 | RETURN);
            updateCallerDepth(running);
            running = caller.get(running);
        }
    }

    private void updateCallerDepth(int call) {
        int above = caller.get(call);
        greatestDepth.set(above, Math.max(greatestDepth.get(above), greatestDepth.get(call)));
    }
}
