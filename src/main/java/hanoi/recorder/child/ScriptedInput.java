package hanoi.recorder.child;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.protocol.StopReason;
import java.io.InputStream;
import java.util.Scanner;

/** The program's standard input. Like a terminal, it gives a line at a time, and shows what was typed. */
final class ScriptedInput extends InputStream {
    static final class NoMoreInput extends Error {
        private static final long serialVersionUID = 1;
    }

    private final byte[] typed;
    private final boolean mayEnd;
    private final RunLog log;
    private int next;
    private int lineEnd;
    private volatile boolean ended;

    /**
     * With {@code mayEnd}, a program that reads until the end of input can reach that end. Any other program is stopped
     * there, as waiting for input.
     */
    ScriptedInput(byte[] typed, boolean mayEnd, RunLog log) {
        this.typed = typed;
        this.mayEnd = mayEnd;
        this.log = log;
    }

    /** Ends the program's thread and not the JVM, so that trying another answer is quick. */
    private void unwind() {
        StackTraceElement[] where = new Throwable().getStackTrace();
        if (log.hasEnded()) {
            log.halt(StopReason.NEEDS_INPUT, where);
        }
        String reader = "";
        for (StackTraceElement frame : where) {
            reader = frame.getClassName().equals(Scanner.class.getName()) ? frame.getMethodName() : reader;
        }
        log.stop(StopReason.NEEDS_INPUT, null, reader, where);
        throw new NoMoreInput();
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
                unwind();
            }
            ended = true;
            return -1;
        }
        if (next == lineEnd) {
            do {
                lineEnd++;
            } while (lineEnd < typed.length && typed[lineEnd - 1] != '\n');
            log.print(typed, next, lineEnd - next, Protocol.INPUT_OR_ERROR | Protocol.TYPED);
        }
        int count = Math.min(length, lineEnd - next);
        System.arraycopy(typed, next, into, offset, count);
        next += count;
        return count;
    }
}
