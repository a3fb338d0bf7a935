package hanoi.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.protocol.StopReason;
import hanoi.recorder.instrument.InstrumentedProgram;
import hanoi.source.SourceLine;
import hanoi.util.IntList;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Reads one run's {@link Protocol} events into an {@link EventStore}. */
public final class EventReader {
    private static final int MAX_BLOCK_BYTES = (StopReason.MAX_TEXT_MB + 16) << 20;
    private static final Ending LOST = Ending.of(StopReason.LOST);

    private final EventStore store = new EventStore();
    private final InstrumentedProgram program;
    /** Maps the child's text numbers to the store's. They differ because the store adds texts of its own. */
    private final IntList textIndex = new IntList();

    private Optional<Ending.Unrecorded> unrecorded = Optional.empty();

    public EventReader(InstrumentedProgram program) {
        this.program = program;
    }

    public Ending readFrom(DataInputStream in) {
        try {
            for (int length = in.readInt(); length >= 0 && length <= MAX_BLOCK_BYTES; length = in.readInt()) {
                byte[] block = new byte[length];
                in.readFully(block);
                for (ByteBuffer events = ByteBuffer.wrap(block); events.hasRemaining(); ) {
                    byte tag = events.get();
                    if (tag == Protocol.END) {
                        return ending(events);
                    }
                    readEvent(tag, events);
                }
            }
            return LOST;
        } catch (IOException childIsGone) {
            return LOST;
        }
    }

    private void readEvent(byte tag, ByteBuffer in) throws IOException {
        switch (tag) {
            case Protocol.TEXT -> {
                byte[] bytes = new byte[in.getInt()];
                in.get(bytes);
                textIndex.add(store.texts.size());
                store.texts.add(new String(bytes, UTF_8));
            }
            case Protocol.ENTER -> {
                store.enter(in.getInt(), in.getInt(), in.getInt());
                for (int left = in.getInt(); left > 0; left--) {
                    store.arguments.add(text(in));
                }
            }
            case Protocol.RETURN -> store.leave(in.getInt(), text(in));
            case Protocol.THROW -> store.leaveByException(in.getInt(), text(in));
            case Protocol.PIECE -> store.print(in.getInt(), text(in), in.getInt());
            case Protocol.FIELD -> store.setField(in.getInt(), text(in), in.getInt());
            case Protocol.HOLDER -> store.writes.addHolder(store.texts.get(text(in)), in.getInt());
            case Protocol.WRITE -> {
                store.writes.add(in.getInt(), in.getInt(), code(in.getInt()));
                store.placeWrite(in.getInt(), in.getInt());
            }
            case Protocol.DATA_LIMIT -> {
                int leftOut = in.getInt();
                store.writes.lacksWrites |= leftOut == Protocol.WRITE;
                store.writes.lacksHolders |= leftOut == Protocol.HOLDER;
                store.drawing.isCut |= leftOut == Protocol.SHAPE;
            }
            case Protocol.SHAPE -> store.draw(in);
            case Protocol.UNRECORDED ->
                unrecorded = Optional.of(new Ending.Unrecorded(
                        Long.parseLong(store.texts.get(text(in))),
                        in.getInt(),
                        store.texts.get(text(in)),
                        in.getInt() == 1));
            case Protocol.RESULT -> store.addResult(text(in));
            default -> {
                if (!store.lines.read(tag, in)) {
                    throw new IOException("Something else has written to the child's output.");
                }
            }
        }
    }

    private int text(ByteBuffer in) {
        int number = in.getInt();
        return number == Protocol.NONE ? number : textIndex.get(number);
    }

    /** An odd code has the number of a text. */
    private int code(int sent) {
        return sent % 2 == 0 ? sent : 2 * textIndex.get(sent / 2) + 1;
    }

    /** The recording of all that was read, for a run that ended in this way. */
    public Recording recording(String startName, SourceLine startHeader, Ending ending) {
        store.end(ending);
        return new Recording(program, startName, startHeader, store, ending);
    }

    private Ending ending(ByteBuffer in) {
        StopReason stop = StopReason.valueOf(store.texts.get(text(in)));
        String exception = store.texts.get(text(in));
        String message = store.texts.get(text(in));
        String className = store.texts.get(text(in));
        return Ending.of(stop, exception, message, Ending.lineIn(program.files(), className, in.getInt()), unrecorded);
    }
}
