package hanoi.recorder.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.drawing.Drawing;
import hanoi.recorder.child.protocol.LineLimit;
import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.protocol.RunLimits;
import hanoi.recorder.child.protocol.RunRequest;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.child.values.CollectedText;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Turns what one run does into events, up to a limit. Past it, the run goes on with {@link Counters} alone. It follows the calls of one thread at a time. */
final class EventLogger implements RunLog {
    private static final long MAX_TEXT_BYTES = StopReason.MAX_TEXT_MB * 1024L * 1024;
    /** Calls, output and lines together, so that they fit in a heap of 512 MB. */
    private static final long MAX_KEPT_BYTES = 350L << 20;
    // A write this large is a full buffer being flushed, which may end in the middle of a line.
    private static final int MIN_FLUSH_BYTES = 512;

    /** How many outermost calls have their results sent in full. Only calls with enough parameters for a disk count and pegs qualify. */
    private static final int MAX_RESULTS = 5;

    private static final int MIN_SOLVER_PARAMETERS = 3;

    private final RunLimits limits;
    private final EventWriter writer;
    private final FieldChanges fields;
    private final LineLogger lines;
    private final DataLogger data;
    private final int[] callerSites = new int[StopReason.MAX_DEPTH];
    private final ByteArrayOutputStream piece = new ByteArrayOutputStream();
    private int pieceSite;
    private int pieceFlags;
    private boolean endsMidLine;
    private @Nullable Thread thread;
    private int depth;
    private int calls;
    private int outermostCall;
    private int pieces;
    private long printedBytes;
    private boolean ended;

    /** The arguments of the outermost call, while its results are wanted. */
    private @Nullable Object @Nullable [] firstArguments;

    private int recursions;
    private boolean isSent;
    private int shapes;
    private long shapeBytes;

    /** Null while the run is being recorded. */
    private volatile @Nullable Counters counters;

    EventLogger(OutputStream out, RunRequest request, LineLogger lines) {
        limits = request.limits();
        this.lines = lines;
        writer = new EventWriter(out, Protocol.TEXT);
        fields = new FieldChanges(request.fields());
        data = new DataLogger(writer, lines);
    }

    void enter(int method, @Nullable Object receiver, @Nullable Object[] arguments) {
        Counters counting = counters;
        if (counting == null) {
            recordCall(method, receiver, arguments);
        } else {
            counting.enter();
        }
    }

    private synchronized void recordCall(int method, @Nullable Object receiver, @Nullable Object[] arguments) {
        if (!isRecording() || (depth > 0 && !isRecordedThread())) {
            return;
        }
        if (depth == StopReason.MAX_DEPTH) {
            throw new StackOverflowError();
        }
        if (calls == StopReason.MAX_CALLS || isFull()) {
            startCounting().enter();
            return;
        }
        flush();
        int[] texts = new int[arguments.length];
        for (int i = 0; i < texts.length; i++) {
            texts[i] = writer.idOfValue(arguments[i]);
        }
        callerSites[depth] = site();
        writer.begin(Protocol.ENTER)
                .add(method)
                .add(callerSites[depth])
                .add(System.identityHashCode(receiver))
                .add(texts.length);
        for (int text : texts) {
            writer.add(text);
        }
        thread = Thread.currentThread();
        writer.finish();
        calls++;
        if (depth == 0) {
            outermostCall = calls;
            firstArguments = arguments.length >= MIN_SOLVER_PARAMETERS && recursions++ < MAX_RESULTS ? arguments : null;
        }
        depth++;
        lines.entered();
    }

    void returned(int site, boolean hasResult, @Nullable Object result) {
        Counters counting = counters;
        if (counting == null) {
            recordReturn(site, hasResult, result);
        } else {
            counting.leave();
        }
    }

    private synchronized void recordReturn(int site, boolean hasResult, @Nullable Object result) {
        if (isRecordedThread()) {
            leave(Protocol.RETURN, site, hasResult ? writer.idOfValue(result) : Protocol.NONE);
            if (depth == 0 && firstArguments != null) {
                sendCollected(result, firstArguments);
            }
        }
    }

    /** Sends the longest text among the result and the arguments. The shorter ones are taken to be the pegs. */
    private void sendCollected(@Nullable Object result, @Nullable Object[] arguments) {
        String longest = CollectedText.of(result);
        for (Object argument : arguments) {
            String text = argument instanceof String ? "" : CollectedText.of(argument);
            longest = text.length() > longest.length() ? text : longest;
        }
        if (!longest.isEmpty()) {
            writer.send(Protocol.RESULT, writer.idOf(longest));
        }
    }

    synchronized void created(Object object) {
        if (isRecording()) {
            data.created(object);
        }
    }

    synchronized void storing(Object holder, int slot, @Nullable Object value) {
        if (isRecording()) {
            data.store(holder, slot, value, site());
        }
    }

    synchronized void changed(Object object) {
        if (isRecording() && object.getClass().isArray()) {
            data.filled(object, site());
        } else if (isRecording()) {
            data.compare(object, site());
        }
    }

    synchronized void thrown(Throwable problem) {
        Counters counting = counters;
        if (counting != null) {
            counting.leave();
        } else if (isRecordedThread()) {
            leave(Protocol.THROW, site(), writer.idOf(problem.getClass().getSimpleName()));
        }
    }

    synchronized void stored(int field, @Nullable Object owner, @Nullable Object value, boolean constructing) {
        fields.store(field, owner, value, depth == 0 || constructing ? 0 : outermostCall);
    }

    @Override
    public synchronized void print(byte[] bytes, int offset, int length, int flags) {
        if (ended) {
            return;
        }
        Counters counting = counters;
        if (counting != null) {
            counting.print(bytes, offset, length, flags == 0);
            if (counting.printsTooMuch()) {
                halt(StopReason.TOO_MUCH_OUTPUT, new Throwable().getStackTrace());
            }
            return;
        }
        if (flags != pieceFlags) {
            endPiece(0);
        }
        fields.sendChanges(writer);
        pieceFlags = flags;
        pieceSite = site();
        int firstPiece = pieces;
        int end = offset + length;
        for (int start = offset, at = offset; at <= end; at++) {
            if (at == end || bytes[at] == '\n') {
                printedBytes += at - start;
                if (pieces >= StopReason.MAX_PIECES || printedBytes > MAX_TEXT_BYTES || isFull()) {
                    startCounting().print(bytes, start, end - start, flags == 0);
                    return;
                }
                piece.write(bytes, start, at - start);
                if (at < end) {
                    endPiece(Protocol.ENDS_LINE);
                }
                start = at + 1;
            }
        }
        endsMidLine = length >= MIN_FLUSH_BYTES || (endsMidLine && piece.size() > length);
        if (length > 0) {
            lines.printed(firstPiece, pieces, piece.size());
        }
    }

    @Override
    public synchronized boolean takesShapes() {
        return isRecording() && shapes <= Drawing.MAX_SHAPES;
    }

    @Override
    public synchronized void drew(byte[] shape, boolean startsAPage) {
        if (!takesShapes()) {
            return;
        }
        shapeBytes += shape.length;
        shapes = shapeBytes > Drawing.MAX_BYTES ? Drawing.MAX_SHAPES + 1 : shapes + 1;
        if (takesShapes()) {
            flush();
            writer.send(Protocol.SHAPE, lines.moments(), shape);
        } else {
            writer.send(Protocol.DATA_LIMIT, Protocol.SHAPE);
        }
    }

    @Override
    public synchronized boolean isInRecursion() {
        Counters counting = counters;
        return counting == null ? depth > 0 : counting.isInRecursion();
    }

    /** Whether the recording has reached its size limit. Output counts twice, since the parent JVM copies it to read the moves. */
    private boolean isFull() {
        return writer.textBytes() > MAX_TEXT_BYTES
                || lines.bytesKept() + writer.bytesKept() + 2 * printedBytes > MAX_KEPT_BYTES;
    }

    @Override
    public long extraMillis() {
        return lines.comparingMillis() + (counters == null ? 0 : limits.extraMillis());
    }

    synchronized Counters startCounting() {
        endPiece(0);
        lines.stop(LineLimit.CALLS);
        Probe.followsData = false;
        Counters counting = new Counters(calls, depth, thread);
        counters = counting;
        return counting;
    }

    private boolean isRecording() {
        return !ended && counters == null;
    }

    @Override
    public synchronized void sendEnd() {
        if (!isSent) {
            isSent = true;
            writer.flush();
        }
    }

    @Override
    public synchronized boolean hasEnded() {
        return ended;
    }

    @Override
    public synchronized void stop(
            StopReason stop, @Nullable Throwable problem, String message, StackTraceElement[] where) {
        if (ended) {
            return;
        }
        ended = true;
        lines.close(stop != StopReason.OUT_OF_TIME);
        endPiece(0);
        Counters counted = counters;
        if (counted != null) {
            writer.send(
                    Protocol.UNRECORDED,
                    writer.idOf(Long.toString(counted.calls)),
                    (int) counted.lines,
                    writer.idOf(counted.keptOutput()),
                    counted.keepsAllOutput() ? 1 : 0);
        }
        StackTraceElement place = RunLog.placeIn(where);
        int name = writer.idOf(stop.name());
        int thrown = writer.idOf(problem == null ? "" : problem.getClass().getSimpleName());
        int text = writer.idOf(stop == StopReason.FINISHED ? Probe.result : message);
        int type = writer.idOf(place.getClassName());
        writer.send(Protocol.END, name, thrown, text, type, place.getLineNumber());
    }

    private void leave(byte how, int site, int text) {
        flush();
        writer.send(how, site, text);
        lines.left(how == Protocol.THROW);
        depth--;
        Probe.innerSite = callerSites[depth];
    }

    private void flush() {
        if (!endsMidLine) {
            endPiece(0);
        }
        fields.sendChanges(writer);
    }

    private void endPiece(int endsLine) {
        if (piece.size() > 0 || endsLine != 0) {
            int text = writer.idOf(piece.toString(UTF_8));
            writer.send(Protocol.PIECE, pieceSite, text, pieceFlags | endsLine);
            piece.reset();
            pieces++;
        }
    }

    private boolean isRecordedThread() {
        return isRecording() && depth > 0 && Thread.currentThread() == thread;
    }

    private int site() {
        return depth == 0 ? Probe.outerSite : Probe.innerSite;
    }
}
