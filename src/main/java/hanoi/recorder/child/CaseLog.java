package hanoi.recorder.child;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import hanoi.drawing.Drawing;
import hanoi.recorder.child.protocol.CaseReply;
import hanoi.recorder.child.protocol.Effort;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.child.values.TreeReader;
import hanoi.values.TreeCodec;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Collects what one case does, and sends it as one {@link CaseReply}. */
final class CaseLog implements RunLog {
    private static final int MAX_KEPT_BYTES = 4 << 20;
    private static final long MAX_PRINTED_BYTES = 100L << 20;

    volatile CaseReply.Left left = CaseReply.Left.NOTHING;

    private final OutputStream out;
    private final ByteArrayOutputStream output = new ByteArrayOutputStream();
    /** The shapes of the page that is on show. */
    private final ByteArrayOutputStream drawn = new ByteArrayOutputStream();

    private int shapes;
    private long printedBytes;
    private boolean hasAllOutput = true;
    private @Nullable Effort effort;
    private List<List<String>> innerCalls = List.of();
    private CaseReply.@Nullable End end;
    private boolean isSent;

    CaseLog(OutputStream out) {
        this.out = out;
    }

    static String encoded(@Nullable Object value) {
        return TreeCodec.encode(TreeReader.forComparing(value));
    }

    static List<String> encoded(@Nullable Object[] values) {
        List<String> codes = new ArrayList<>();
        for (Object value : values) {
            codes.add(encoded(value));
        }
        return codes;
    }

    /** What was printed while the arguments were made is not the method's output. */
    synchronized void forgetOutput() {
        output.reset();
    }

    /** Nothing that runs after this is counted or kept. Returns what the call has printed. */
    synchronized String callHasReturned() {
        if (effort == null) {
            effort = Meter.effort();
            innerCalls = Meter.notedCalls();
        }
        Meter.reset();
        return output.toString(UTF_8);
    }

    @Override
    public synchronized void print(byte[] bytes, int offset, int length, int flags) {
        printedBytes += length;
        if (flags == 0 && effort == null && end == null) {
            hasAllOutput &= output.size() + length <= MAX_KEPT_BYTES;
            output.write(bytes, offset, hasAllOutput ? length : 0);
        }
        if (printedBytes > MAX_PRINTED_BYTES) {
            halt(StopReason.TOO_MUCH_OUTPUT, new Throwable().getStackTrace());
        }
    }

    @Override
    public synchronized boolean takesShapes() {
        return effort == null && end == null && hasAllShapes();
    }

    private boolean hasAllShapes() {
        return shapes <= Drawing.MAX_SHAPES && drawn.size() <= Drawing.MAX_BYTES;
    }

    @Override
    public synchronized void drew(byte[] shape, boolean startsAPage) {
        if (takesShapes()) {
            if (startsAPage) {
                drawn.reset();
                shapes = 0;
            }
            drawn.writeBytes(shape);
            shapes++;
        }
    }

    @Override
    public boolean isInRecursion() {
        return Meter.isInRecursion();
    }

    @Override
    public synchronized boolean hasEnded() {
        return end != null;
    }

    @Override
    public long extraMillis() {
        return 0;
    }

    @Override
    public synchronized void stop(
            StopReason reason, @Nullable Throwable thrown, String message, StackTraceElement[] where) {
        if (end == null) {
            List<String> types = new ArrayList<>();
            for (Class<?> type = thrown == null ? null : thrown.getClass(); type != null; type = type.getSuperclass()) {
                types.add(type.getSimpleName());
            }
            StackTraceElement place = RunLog.placeIn(where);
            end = new CaseReply.End(reason, types, message, place.getClassName(), place.getLineNumber());
        }
    }

    @Override
    public synchronized void sendEnd() {
        if (isSent) {
            return;
        }
        isSent = true;
        requireNonNull(end);
        CaseReply.Printed printed = new CaseReply.Printed(
                output.toString(UTF_8),
                end.reason().isNormal() && hasAllShapes()
                        ? Base64.getEncoder().encodeToString(drawn.toByteArray())
                        : "",
                hasAllOutput && hasAllShapes());
        CaseReply reply = new CaseReply(end, printed, left, effort == null ? Meter.effort() : effort, innerCalls);
        try {
            DataOutputStream pipe = new DataOutputStream(new BufferedOutputStream(out));
            reply.writeTo(pipe);
            pipe.flush();
        } catch (IOException nobodyIsListening) {
            Runtime.getRuntime().halt(1);
        }
    }
}
