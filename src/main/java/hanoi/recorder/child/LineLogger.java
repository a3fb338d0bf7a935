package hanoi.recorder.child;

import hanoi.recorder.child.protocol.LineLimit;
import hanoi.recorder.child.protocol.LineProtocol;
import hanoi.recorder.child.protocol.LineSites;
import hanoi.recorder.child.protocol.MomentKind;
import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.protocol.SiteAction;
import hanoi.recorder.child.protocol.StopReason;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Follows one thread line by line, and sends its values as {@link LineProtocol} events until a limit is reached. */
@SuppressWarnings("EnumOrdinal") // both ends of the pipe are the same build
final class LineLogger {
    private static final long MAX_BYTES = 260L << 20;

    private static final int MAX_OBJECTS = 150_000;
    private static final long MAX_COMPARING_STEPS = 600_000_000;
    /** Well before the real stack is full, which could happen in the middle of an event. */
    private static final int MAX_DEPTH = 3 * StopReason.MAX_DEPTH;

    private static final SiteAction.Effect[] EFFECTS = SiteAction.Effect.values();

    private static final class Frame {
        final int id;
        final @Nullable Object[] slots;
        int line;
        int site = Protocol.NONE;
        /** What the call that it is making may change. */
        SiteAction.Effect effect = SiteAction.Effect.NOTHING;
        /** Whether the frame's current line has done anything since its last moment. Waiting for a call does not count. */
        boolean hasWorked;

        boolean hasOperands;
        boolean isRecursive;
        boolean hasReturned;

        Frame(int id, int slots) {
            this.id = id;
            this.slots = new Object[slots];
        }
    }

    private final LineSites sites;
    private final EventWriter writer;
    private final ValueEncoder encoder;
    private final HeapWatcher heap;
    private final List<Frame> stack = new ArrayList<>();
    private final Map<Integer, Object> statics = new HashMap<>();
    /** For each line's site, the row in which it was last reached. Twice in one row is a loop on one line. */
    private final int[] lastReached;

    private @Nullable Thread thread;
    private SiteAction.Effect suspected = SiteAction.Effect.NOTHING;
    private int frames;
    private int rows = 1;
    private int moments;
    private boolean isComparing;
    private boolean ended;
    private final AtomicLong comparingNanos = new AtomicLong();

    LineLogger(OutputStream out, LineSites sites) {
        this.sites = sites;
        writer = new EventWriter(out, LineProtocol.TEXT);
        encoder = new ValueEncoder(writer);
        heap = new HeapWatcher(writer, encoder);
        lastReached = new int[sites.count()];
    }

    synchronized int begin(int method, int slots) {
        if (isComparing) {
            // A collection that we are reading has called back into the program. Refuse, since recording must not run
            // the program's code any extra times.
            throw new IllegalStateException();
        }
        thread = thread == null ? Thread.currentThread() : thread;
        if (!isFollowed()) {
            stop(LineLimit.THREADS);
        } else if (stack.size() == MAX_DEPTH) {
            stop(LineLimit.DATA);
        }
        while (!stack.isEmpty() && top().hasReturned) {
            pop();
        }
        Frame caller = stack.isEmpty() ? null : top();
        if (caller != null && (caller.hasWorked || caller.hasOperands)) {
            operand(caller, ~caller.site, frames);
            moment(MomentKind.LINE, caller);
        }
        if (ended) {
            return 0;
        }
        if (caller != null) {
            suspect(caller.effect);
        }
        writer.send(
                LineProtocol.FRAME,
                method,
                caller == null ? Protocol.NONE : caller.id,
                caller == null ? Protocol.NONE : caller.site);
        stack.add(new Frame(frames++, slots));
        return stack.size();
    }

    synchronized void reach(int site, int depth) {
        Frame frame = resume(depth);
        if (frame == null) {
            return;
        }
        SiteAction action = sites.actionAt(site);
        frame.site = site;
        switch (action) {
            case LINE -> reachLine(frame, site);
            case START -> moment(MomentKind.START, frame);
            case CALL -> {
                frame.effect = EFFECTS[sites.operandAt(site)];
                suspect(frame.effect);
                frame.hasWorked = true;
            }
            default -> work(frame, site, action == SiteAction.BRANCH ? 1 : 0);
        }
        if (action == SiteAction.RETURN) {
            finish(frame);
        }
    }

    synchronized void fellThrough() {
        if (!ended) {
            writer.send(LineProtocol.FELL_THROUGH);
        }
    }

    synchronized void value(@Nullable Object value, int site, int depth) {
        Frame frame = resume(depth);
        if (frame == null) {
            return;
        }
        SiteAction action = sites.actionAt(site);
        if (action == SiteAction.READ || action == SiteAction.CALL) {
            // An expression keeps the name of an array or an object, so only plain values are sent.
            int code = value == null ? ValueEncoder.NOT_PLAIN : encoder.of(value);
            if (code != ValueEncoder.NOT_PLAIN) {
                operand(frame, site, code);
            }
            return;
        }
        int code = heap.encode(value);
        int operand = sites.operandAt(site);
        if (action == SiteAction.PARAMETER || action == SiteAction.STORE) {
            frame.slots[operand] = value;
            writer.send(LineProtocol.VARIABLE, frame.id, operand, code);
        } else if (action == SiteAction.STORE_STATIC) {
            statics.put(operand, value);
            writer.send(LineProtocol.CELL, LineProtocol.STATICS, operand, code);
        }
        if (action != SiteAction.PARAMETER) {
            work(frame, site, code);
        }
        if (action == SiteAction.RETURN) {
            frame.site = site;
            finish(frame);
        }
    }

    synchronized void fieldWritten(Object object) {
        heap.fieldWritten(object);
    }

    synchronized void elementWritten(Object array, int index, int site, int depth) {
        Frame frame = resume(depth);
        if (frame != null) {
            int code = heap.encode(Array.get(array, index));
            heap.elementWritten(array, index, code);
            work(frame, site, code);
        }
    }

    /** The top frame is a recursive call, and has got its arguments. */
    synchronized void entered() {
        if (isRunning()) {
            top().isRecursive = true;
            moment(MomentKind.ENTER, top());
        }
    }

    /** The innermost recursive call ends. */
    synchronized void left(boolean byException) {
        if (byException && isRunning()) {
            int depth = stack.size();
            while (depth > 1 && (!stack.get(depth - 1).isRecursive || stack.get(depth - 1).hasReturned)) {
                depth--;
            }
            resume(depth);
            breakOff();
        }
        if (isRunning()) {
            top().hasReturned = true;
            moment(MomentKind.RETURN, top());
        }
    }

    synchronized void printed(int firstPiece, int openPiece, int bytes) {
        while (isRunning() && top().hasReturned && stack.size() > 1) {
            pop();
        }
        if (isRunning()) {
            top().hasWorked = true;
            moment(MomentKind.PRINT, top());
        }
        if (isRunning()) {
            writer.send(LineProtocol.PRINTED, firstPiece, openPiece, bytes);
        }
    }

    /**
     * Flushes the remaining events. If the program has stopped running ({@code isStill}), this first records a moment
     * for the line where it stopped.
     */
    synchronized void close(boolean isStill) {
        if (isStill) {
            breakOff();
        }
        ended = true;
        writer.flush();
    }

    long bytesKept() {
        return writer.bytesKept();
    }

    synchronized int moments() {
        return moments;
    }

    /** The time spent on comparing objects. It does not count against the program's time limit. */
    long comparingMillis() {
        return comparingNanos.get() / 1_000_000;
    }

    private void reachLine(Frame frame, int site) {
        int line = sites.operandAt(site);
        if (line != frame.line || lastReached[site] == rows) {
            if (frame.hasWorked && frame.line > 0) {
                moment(MomentKind.LINE, frame);
            }
            frame.line = line;
            frame.hasWorked = true;
        }
        lastReached[site] = rows;
    }

    private void finish(Frame frame) {
        moment(MomentKind.LINE, frame);
        frame.hasReturned = true;
    }

    private void work(Frame frame, int site, int code) {
        operand(frame, site, code);
        frame.hasWorked = true;
    }

    private void operand(Frame frame, int site, int code) {
        if (!ended && frame.line > 0) {
            writer.begin(LineProtocol.OPERAND).add(site).add(code).finish();
            frame.hasOperands = true;
        }
    }

    /** The frame at this depth, which runs again. Null if the lines have ended. */
    private @Nullable Frame resume(int depth) {
        while (!ended && stack.size() > depth) {
            breakOff();
            if (!ended) {
                pop();
            }
        }
        if (ended || depth == 0) {
            return null;
        }
        top().effect = SiteAction.Effect.NOTHING;
        return top();
    }

    private void breakOff() {
        if (!stack.isEmpty() && !top().hasReturned && (top().hasWorked || top().hasOperands)) {
            moment(MomentKind.BROKEN_LINE, top());
        }
    }

    /** Removes the top frame. If JDK code called that frame, it now resumes, so queue what it may change. */
    private void pop() {
        stack.remove(stack.size() - 1);
        if (!stack.isEmpty()) {
            suspect(top().effect);
        }
    }

    private void suspect(SiteAction.Effect effect) {
        suspected = effect.compareTo(suspected) > 0 ? effect : suspected;
    }

    private void moment(MomentKind kind, Frame frame) {
        boolean isLine = kind == MomentKind.LINE || kind == MomentKind.BROKEN_LINE;
        if (ended || (isLine && frame.line == 0)) {
            return;
        }
        if (rows > LineLimit.MAX_LINES) {
            stop(LineLimit.LINES);
        } else if (!sendChanges()) {
            stop(LineLimit.DATA);
        } else {
            writer.begin(LineProtocol.MOMENT)
                    .add(kind.ordinal())
                    .add(frame.id)
                    .add(frame.line)
                    .add(frame.site)
                    .finish();
            moments++;
            if (kind.isRow()) {
                rows++;
                frame.hasWorked = false;
                frame.hasOperands = false;
            } else {
                // The call that prints has not finished.
                suspect(frame.effect);
            }
        }
    }

    /** Returns false if they cannot all be sent. */
    private boolean sendChanges() {
        long start = suspected == SiteAction.Effect.CONTAINERS ? System.nanoTime() : 0;
        isComparing = true;
        try {
            heap.suspect(suspected);
            suspected = SiteAction.Effect.NOTHING;
            do {
                if (isOverBudget()) {
                    return false;
                }
            } while (heap.compareNext());
            if (heap.needsSweep()) {
                heap.sweep(roots());
            }
            return true;
        } catch (IllegalAccessException | RuntimeException | OutOfMemoryError unreadable) {
            return false;
        } finally {
            isComparing = false;
            if (start != 0) {
                comparingNanos.addAndGet(System.nanoTime() - start);
            }
        }
    }

    private boolean isOverBudget() {
        return writer.bytesKept() > MAX_BYTES || heap.count() > MAX_OBJECTS || heap.steps() > MAX_COMPARING_STEPS;
    }

    private List<Object> roots() {
        List<Object> roots = new ArrayList<>(statics.values());
        for (Frame frame : stack) {
            Collections.addAll(roots, frame.slots);
        }
        return roots;
    }

    synchronized void stop(LineLimit limit) {
        if (!ended) {
            ended = true;
            LineProbe.log = null;
            heap.clear();
            stack.clear();
            statics.clear();
            writer.send(LineProtocol.LIMIT, limit.ordinal());
        }
    }

    private boolean isRunning() {
        return !ended && !stack.isEmpty() && isFollowed();
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean isFollowed() {
        return Thread.currentThread() == thread;
    }

    private Frame top() {
        return stack.get(stack.size() - 1);
    }
}
