package hanoi.recorder.lines;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.recorder.child.protocol.LineLimit;
import hanoi.recorder.child.protocol.LineProtocol;
import hanoi.recorder.child.protocol.MomentKind;
import hanoi.recorder.child.protocol.Protocol;
import hanoi.util.IntList;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A run's {@link LineProtocol} events, in columns. A moment is a time at which the values are known. A row is a moment
 * that the table of lines shows, and it owns the operands that were sent since the row before it.
 */
public final class LineStore {
    public static final int NONE = Protocol.NONE;
    private static final MomentKind[] KINDS = MomentKind.values();
    private static final LineLimit[] LIMITS = LineLimit.values();

    public final ValueStore values = new ValueStore();

    // For each moment.
    public final IntList frame = new IntList();
    public final IntList site = new IntList();
    /** For each moment, the previous row in the same frame. */
    public final IntList previous = new IntList();
    /** For each moment, the last earlier row in the same frame that is higher up in the source, or is the same line's first part. */
    public final IntList above = new IntList();

    private final IntList kindAndLine = new IntList();
    private final IntList operandsEnd = new IntList();
    private final BitSet changesObjects = new BitSet();

    public final IntList momentOfRow = new IntList();

    // For each frame.
    public final IntList method = new IntList();
    public final IntList caller = new IntList();
    public final IntList callerSite = new IntList();
    public final IntList depth = new IntList();
    /** For each frame, its recursive call. For a helper's frame, the recursive call that it runs inside. */
    public final IntList call = new IntList();

    public final IntList firstMoment = new IntList();
    public final IntList lastRowMoment = new IntList();
    public final BitSet isRecursive = new BitSet();

    // For each recursive call, from 1.
    public final IntList frameOfCall = new IntList();
    public final IntList returnOfCall = new IntList();

    // For each print: its moment, and where the output has got to.
    public final IntList printMoment = new IntList();
    public final IntList printPiece = new IntList();
    public final IntList printBytes = new IntList();
    /** The moment of the last print into each piece. */
    public final IntList momentOfPiece = new IntList();

    /** Alternating sites and values. */
    private final IntList operands = new IntList();

    private record Recent(int moment, List<Operand> operands) {}

    private final @Nullable Recent[] recent = new Recent[16];
    private @Nullable LineLimit limit;

    public LineStore() {
        frameOfCall.add(NONE);
        returnOfCall.add(NONE);
    }

    /** Reads one event. Returns false if the tag is not one of the {@link LineProtocol}. */
    public boolean read(byte tag, ByteBuffer in) {
        switch (tag) {
            case LineProtocol.TEXT -> {
                byte[] bytes = new byte[in.getInt()];
                in.get(bytes);
                values.texts.add(new String(bytes, UTF_8));
            }
            case LineProtocol.FRAME -> addFrame(in.getInt(), in.getInt(), in.getInt());
            case LineProtocol.VARIABLE -> values.frames.set(in.getInt(), moments(), in.getInt(), in.getInt());
            case LineProtocol.OBJECT -> values.addObject(values.texts.get(in.getInt()));
            case LineProtocol.CELL -> {
                values.objects.set(in.getInt(), moments(), in.getInt(), in.getInt());
                changesObjects.set(moments());
            }
            case LineProtocol.OPERAND -> {
                operands.add(in.getInt());
                operands.add(in.getInt());
            }
            case LineProtocol.FELL_THROUGH -> operands.set(operands.size() - 1, 0);
            case LineProtocol.MOMENT -> addMoment(KINDS[in.getInt()], in.getInt(), in.getInt(), in.getInt());
            case LineProtocol.PRINTED -> addPrint(in.getInt(), in.getInt(), in.getInt());
            case LineProtocol.LIMIT -> limit = LIMITS[in.getInt()];
            default -> {
                return false;
            }
        }
        return true;
    }

    public Optional<LineLimit> limit() {
        return Optional.ofNullable(limit);
    }

    public int moments() {
        return frame.size();
    }

    public MomentKind kindOf(int moment) {
        return KINDS[kindAndLine.get(moment) % KINDS.length];
    }

    /** The source line of a moment, or 0 at the start of a method. */
    public int lineOf(int moment) {
        return kindAndLine.get(moment) / KINDS.length;
    }

    /** The moment of the row before this moment, in any frame. */
    public int rowBefore(int moment) {
        int rows = momentOfRow.countUpTo(moment - 1);
        return rows == 0 ? NONE : momentOfRow.get(rows - 1);
    }

    /** Whether any object or static field changed after one moment, up to another. */
    public boolean changesObjects(int since, int moment) {
        for (int at = moment; at > since; at--) {
            if (changesObjects.get(at)) {
                return true;
            }
        }
        return false;
    }

    /** What a row read, tested, called and stored, in order. */
    public List<Operand> operandsOf(int moment) {
        // A row is asked about several times in a row, and then once more as the row before.
        Recent cached = recent[moment % recent.length];
        if (cached != null && cached.moment() == moment) {
            return cached.operands();
        }
        int first = moment == 0 ? 0 : operandsEnd.get(moment - 1);
        Operand[] found = new Operand[(operandsEnd.get(moment) - first) / 2];
        for (int i = 0; i < found.length; i++) {
            int where = operands.get(first + 2 * i);
            found[i] = new Operand(where < 0 ? ~where : where, where < 0, operands.get(first + 2 * i + 1), moment);
        }
        Recent read = new Recent(moment, Arrays.asList(found));
        recent[moment % recent.length] = read;
        return read.operands();
    }

    /** A frame's last row at or before a moment. */
    public int lastRowOf(int wanted, int moment) {
        if (frame.get(moment) == wanted) {
            return kindOf(moment).isRow() ? moment : previous.get(moment);
        }
        int row = lastRowMoment.get(wanted);
        while (row > moment) {
            row = previous.get(row);
        }
        return row;
    }

    private void addFrame(int methodIndex, int callerFrame, int calledAt) {
        values.frames.addObject();
        method.add(methodIndex);
        caller.add(callerFrame);
        callerSite.add(calledAt);
        depth.add(callerFrame == NONE ? 0 : depth.get(callerFrame) + 1);
        call.add(callerFrame == NONE ? 0 : call.get(callerFrame));
        firstMoment.add(moments());
        lastRowMoment.add(NONE);
    }

    @SuppressWarnings("EnumOrdinal") // stored only in memory
    private void addMoment(MomentKind kind, int running, int line, int scopeSite) {
        int moment = moments();
        int last = lastRowMoment.get(running);
        frame.add(running);
        site.add(scopeSite);
        kindAndLine.add(line * KINDS.length + kind.ordinal());
        previous.add(last);
        // A row that ends by making a call is the first part of its line.
        boolean continues = last != NONE && lineOf(last) == line && rowBefore(moment) != last;
        int higher = last;
        while (!continues && kind.isRow() && higher != NONE && lineOf(higher) >= line) {
            higher = above.get(higher);
        }
        above.add(higher);
        operandsEnd.add(kind.isRow() || moment == 0 ? operands.size() : operandsEnd.get(moment - 1));
        if (kind.isRow()) {
            momentOfRow.add(moment);
            lastRowMoment.set(running, moment);
        }
        if (kind == MomentKind.ENTER) {
            isRecursive.set(running);
            call.set(running, frameOfCall.size());
            frameOfCall.add(running);
            returnOfCall.add(NONE);
        } else if (kind == MomentKind.RETURN) {
            returnOfCall.set(call.get(running), moment);
        }
    }

    private void addPrint(int firstPiece, int openPiece, int bytes) {
        int moment = moments() - 1;
        printMoment.add(moment);
        printPiece.add(openPiece);
        printBytes.add(bytes);
        for (int piece = Math.min(firstPiece, momentOfPiece.size()); piece < openPiece + (bytes > 0 ? 1 : 0); piece++) {
            if (piece < momentOfPiece.size()) {
                momentOfPiece.set(piece, moment);
            } else {
                momentOfPiece.add(moment);
            }
        }
    }
}
