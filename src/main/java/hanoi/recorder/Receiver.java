package hanoi.recorder;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.common.IntColumn;
import hanoi.recorder.code.Instrumented;
import hanoi.recorder.probe.Stop;
import hanoi.recorder.probe.Wire;
import hanoi.recorder.source.Place;
import hanoi.trace.SourceFile;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** Reads one run's {@link Wire} events onto a tape. */
final class Receiver {
    private static final int LARGEST_BLOCK = (Stop.MOST_MEGABYTES_OF_TEXT + 16) << 20;
    private static final Ending LOST = new Ending(Stop.LOST, "", Optional.empty());

    final Tape tape = new Tape();
    private final Instrumented program;
    /** The tape adds texts of its own, so its numbers are not the wire's. */
    private final IntColumn placeOfText = new IntColumn();

    Receiver(Instrumented program) {
        this.program = program;
    }

    Ending readFrom(DataInputStream in) {
        try {
            for (int length = in.readInt(); length >= 0 && length <= LARGEST_BLOCK; length = in.readInt()) {
                byte[] block = new byte[length];
                in.readFully(block);
                for (ByteBuffer events = ByteBuffer.wrap(block); events.hasRemaining(); ) {
                    byte tag = events.get();
                    if (tag == Wire.END) {
                        return ending(events);
                    }
                    take(tag, events);
                }
            }
            return LOST;
        } catch (IOException childIsGone) {
            return LOST;
        }
    }

    private void take(byte tag, ByteBuffer in) throws IOException {
        switch (tag) {
            case Wire.TEXT -> {
                byte[] bytes = new byte[in.getInt()];
                in.get(bytes);
                placeOfText.add(tape.texts.size());
                tape.texts.add(new String(bytes, UTF_8));
            }
            case Wire.ENTER -> {
                tape.enter(in.getInt(), in.getInt());
                for (int left = in.getInt(); left > 0; left--) {
                    tape.arguments.add(text(in));
                }
            }
            case Wire.RETURN -> tape.leave(in.getInt(), text(in));
            case Wire.THROW -> tape.leaveByException(in.getInt(), text(in));
            case Wire.PIECE -> tape.print(in.getInt(), text(in), in.getInt());
            case Wire.FIELD -> tape.store(in.getInt(), text(in), in.getInt());
            default -> throw new IOException("Something else has written to the child's output.");
        }
    }

    private int text(ByteBuffer in) {
        int number = in.getInt();
        return number == Wire.NONE ? number : placeOfText.get(number);
    }

    private Ending ending(ByteBuffer in) {
        Stop stop = Stop.valueOf(tape.texts.get(text(in)));
        String detail = tape.texts.get(text(in)).replaceAll("\\p{Cc}+", " ");
        SourceFile file = program.files().get(tape.texts.get(text(in)).replace('.', '/'));
        int line = in.getInt();
        return new Ending(stop, detail, Optional.ofNullable(file).map(source -> new Place(source, line)));
    }
}
