package hanoi.recorder.child;

import static java.nio.charset.StandardCharsets.UTF_8;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.values.ObjectTypes;
import hanoi.recorder.child.values.TreeReader;
import hanoi.values.TreeCodec;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes {@link hanoi.recorder.child.protocol.Protocol} events. Only whole events are sent, because the stack or heap can run out at any point. */
final class EventWriter {
    private static final int BLOCK = 1 << 16;
    /** What the parent pays for a text beyond its bytes. */
    private static final int BYTES_PER_TEXT = 48;

    private static final int SMALL = 128;
    private static final int MAX_CACHED = 1 << 16;
    private static final int MAX_CACHED_BYTES = 300;

    private final OutputStream out;
    private final byte textTag;
    private final Map<String, Integer> textIds = new HashMap<>();
    private final int[] smallValues = new int[2 * SMALL];
    private byte[] block = new byte[2 * BLOCK];
    private int committed = Integer.BYTES;
    private int end = committed;
    private int texts;
    private long textBytes;
    private long sentBytes;

    EventWriter(OutputStream out, byte textTag) {
        this.out = out;
        this.textTag = textTag;
    }

    /** The number of a text, which is sent now if it is new. Call it before the event that needs it is begun. */
    int idOf(String text) {
        Integer number = textIds.get(text);
        if (number != null) {
            return number;
        }
        byte[] bytes = text.getBytes(UTF_8);
        if (committed + bytes.length + BLOCK > block.length) {
            block = Arrays.copyOf(block, committed + bytes.length + 2 * BLOCK);
        }
        begin(textTag).add(bytes.length);
        System.arraycopy(bytes, 0, block, end, bytes.length);
        committed = end + bytes.length;
        int sent = texts++;
        // Each text also costs the parent JVM an object.
        textBytes += bytes.length + 16;
        if (textIds.size() < MAX_CACHED && bytes.length <= MAX_CACHED_BYTES) {
            textIds.put(text, sent);
        }
        return sent;
    }

    /** The text number of a value's tree. Small numbers and letters are cached, as most arguments are those. */
    int idOfValue(@Nullable Object value) {
        int slot = -1;
        if (value instanceof Integer number && number >= 0 && number < SMALL) {
            slot = number;
        } else if (value instanceof Character letter && letter < SMALL) {
            slot = SMALL + letter;
        }
        if (slot < 0) {
            return idOf(encoded(value));
        }
        if (smallValues[slot] == 0) {
            smallValues[slot] = idOf(encoded(value)) + 1;
        }
        return smallValues[slot] - 1;
    }

    private static String encoded(@Nullable Object value) {
        String tree = TreeCodec.encode(TreeReader.argument(value));
        if (value == null
                || ObjectTypes.isPlain(value.getClass())
                || value.getClass().isRecord()) {
            return tree;
        }
        return Protocol.IDENTITY + (System.identityHashCode(value) + " " + tree);
    }

    /** About what the parent has to keep of all that has been sent. */
    long bytesKept() {
        return sentBytes + (long) texts * BYTES_PER_TEXT;
    }

    long textBytes() {
        return textBytes;
    }

    void send(byte tag, int... values) {
        begin(tag);
        for (int value : values) {
            add(value);
        }
        finish();
    }

    /** Sends an event that is a number and some bytes. */
    void send(byte tag, int value, byte[] bytes) {
        if (committed + bytes.length + BLOCK > block.length) {
            block = Arrays.copyOf(block, committed + bytes.length + 2 * BLOCK);
        }
        begin(tag).add(value);
        System.arraycopy(bytes, 0, block, end, bytes.length);
        committed = end + bytes.length;
    }

    EventWriter begin(byte tag) {
        if (committed >= BLOCK) {
            flush();
        }
        end = committed;
        block[end++] = tag;
        return this;
    }

    EventWriter add(int value) {
        put(end, value);
        end += Integer.BYTES;
        return this;
    }

    void finish() {
        committed = end;
    }

    void flush() {
        put(0, committed - Integer.BYTES);
        try {
            // Two writers share the pipe.
            synchronized (out) {
                out.write(block, 0, committed);
            }
        } catch (IOException nobodyIsListening) {
            Runtime.getRuntime().halt(1);
        }
        sentBytes += committed;
        committed = Integer.BYTES;
    }

    private void put(int at, int value) {
        block[at] = (byte) (value >> 24);
        block[at + 1] = (byte) (value >> 16);
        block[at + 2] = (byte) (value >> 8);
        block[at + 3] = (byte) value;
    }
}
