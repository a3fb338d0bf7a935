package hanoi.recorder.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.recorder.child.protocol.StopReason;
import java.io.ByteArrayOutputStream;
import org.jspecify.annotations.Nullable;

/** What is still noted when a run has become too long to record: its calls, its depth, and the start of its output. */
final class Counters {
    private static final int MAX_KEPT_BYTES = 1 << 20;

    long calls;
    /** The lines that are printed after the recording has ended. */
    long lines;

    private final ByteArrayOutputStream kept = new ByteArrayOutputStream();
    private long printedBytes;
    private @Nullable Thread thread;
    private int depth;

    Counters(long calls, int depth, @Nullable Thread thread) {
        this.calls = calls;
        this.depth = depth;
        this.thread = thread;
    }

    /** Counts a call. This takes no lock, since it may run a billion times. Only one thread at a time gets past the first test. */
    void enter() {
        if (depth > 0 && Thread.currentThread() != thread) {
            return;
        }
        if (depth == StopReason.MAX_DEPTH) {
            throw new StackOverflowError();
        }
        if (depth == 0) {
            thread = Thread.currentThread();
        }
        depth++;
        calls++;
    }

    void leave() {
        if (depth > 0 && Thread.currentThread() == thread) {
            depth--;
        }
    }

    boolean isInRecursion() {
        return depth > 0;
    }

    void print(byte[] bytes, int offset, int length, boolean isOutput) {
        for (int at = offset; at < offset + length; at++) {
            lines += bytes[at] == '\n' ? 1 : 0;
        }
        printedBytes += length;
        if (isOutput && keepsAllOutput()) {
            kept.write(bytes, offset, length);
        }
    }

    boolean keepsAllOutput() {
        return printedBytes <= MAX_KEPT_BYTES;
    }

    boolean printsTooMuch() {
        return lines > StopReason.MAX_UNRECORDED_LINES || printedBytes > 100L * StopReason.MAX_UNRECORDED_LINES;
    }

    String keptOutput() {
        return kept.toString(UTF_8);
    }
}
