package hanoi.recorder.child;

import java.io.InputStream;

/** The program's standard input. Like a terminal, it gives a line at a time, and shows what was typed. */
final class ScriptedInput extends InputStream {
    private final byte[] typed;
    private final boolean mayEnd;
    private final EventLogger log;
    private int next;
    private int lineEnd;
    private volatile boolean ended;

    /** {@code mayEnd} is for a program that reads until there is no more. Any other would wait at the end. */
    ScriptedInput(byte[] typed, boolean mayEnd, EventLogger log) {
        this.typed = typed;
        this.mayEnd = mayEnd;
        this.log = log;
    }

    boolean hasEnded() {
        return ended;
    }

    @Override
    public int read() {
        byte[] one = new byte[1];
        return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
    }

    @Override
    public synchronized int read(byte[] into, int offset, int length) {
        if (length == 0) {
            return 0;
        }
        if (next == typed.length) {
            if (!mayEnd || typed.length == 0 || log.isInRecursion()) {
                log.halt(StopReason.NEEDS_INPUT, new Throwable().getStackTrace());
            }
            ended = true;
            return -1;
        }
        if (next == lineEnd) {
            do {
                lineEnd++;
            } while (lineEnd < typed.length && typed[lineEnd - 1] != '\n');
            log.print(typed, next, lineEnd - next, Protocol.INPUT_OR_ERROR);
        }
        int count = Math.min(length, lineEnd - next);
        System.arraycopy(typed, next, into, offset, count);
        next += count;
        return count;
    }
}
