package hanoi.export.picture;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Writes a GIF that loops. All its frames share the theme's colours, so none flickers, and each holds only what changed. */
public final class GifWriter implements AutoCloseable {
    private static final int MAX_COLOURS = 256;
    /** The last index, which lets the frame before show through. */
    static final int UNCHANGED = MAX_COLOURS - 1;

    // The markers and flags of GIF89a.
    private static final int EXTENSION = 0x21;
    private static final int APPLICATION = 0xff;
    private static final int GRAPHIC_CONTROL = 0xf9;
    private static final int IMAGE = 0x2c;
    private static final int TRAILER = 0x3b;
    private static final int HAS_256_COLOURS = 0xf7;
    private static final int STAYS_ON_SHOW = 0x04;
    private static final int HAS_TRANSPARENCY = 0x01;

    private final OutputStream out;
    private final GifCompressor compressor;
    private final int[] colours;
    private final Map<Integer, Byte> nearest = new HashMap<>();
    private int[] before = new int[0];
    private byte[] indices = new byte[0];

    /** It takes at most 255 colours. */
    public GifWriter(int[] colours, OutputStream out) {
        this.colours = colours;
        this.out = new BufferedOutputStream(out);
        compressor = new GifCompressor(this.out);
    }

    /** The frame may be painted over once this has returned. */
    public void add(BufferedImage frame, int hundredths) throws IOException {
        int[] pixels = ((DataBufferInt) frame.getRaster().getDataBuffer()).getData();
        int width = frame.getWidth();
        boolean isFirst = before.length == 0;
        if (isFirst) {
            writeHeader(width, frame.getHeight());
            indices = new byte[pixels.length];
            before = new int[pixels.length];
            Arrays.setAll(before, at -> ~pixels[at]);
        }
        Rectangle changed = changed(pixels, width);
        Arrays.fill(indices, 0, changed.width * changed.height, (byte) UNCHANGED);
        for (int y = 0; y < changed.height; y++) {
            copyChanges(pixels, (changed.y + y) * width + changed.x, y * changed.width, changed.width);
        }
        writeBytes(EXTENSION, GRAPHIC_CONTROL, 4, isFirst ? STAYS_ON_SHOW : STAYS_ON_SHOW | HAS_TRANSPARENCY);
        writeShorts(hundredths);
        writeBytes(UNCHANGED, 0, IMAGE);
        writeShorts(changed.x, changed.y, changed.width, changed.height);
        writeBytes(0);
        compressor.write(indices, changed.width * changed.height);
    }

    private void writeHeader(int width, int height) throws IOException {
        out.write("GIF89a".getBytes(US_ASCII));
        writeShorts(width, height);
        writeBytes(HAS_256_COLOURS, 0, 0);
        for (int colour : Arrays.copyOf(colours, MAX_COLOURS)) {
            writeBytes(colour >> 16, colour >> 8, colour);
        }
        // Netscape's extension, with a count of 0, makes it loop for ever.
        writeBytes(EXTENSION, APPLICATION, 11);
        out.write("NETSCAPE2.0".getBytes(US_ASCII));
        writeBytes(3, 1, 0, 0, 0);
    }

    private void writeShorts(int... values) throws IOException {
        for (int value : values) {
            writeBytes(value, value >> 8);
        }
    }

    private void writeBytes(int... values) throws IOException {
        for (int value : values) {
            out.write(value);
        }
    }

    /** Gives each pixel of a row that has changed the index of its colour. */
    private void copyChanges(int[] pixels, int from, int to, int length) {
        int last = pixels[from];
        byte index = nearest.computeIfAbsent(last, this::nearestTo);
        for (int i = 0; i < length; i++) {
            int pixel = pixels[from + i];
            if (pixel != before[from + i]) {
                if (pixel != last) {
                    last = pixel;
                    index = nearest.computeIfAbsent(pixel, this::nearestTo);
                }
                indices[to + i] = index;
                before[from + i] = pixel;
            }
        }
    }

    @Override
    public void close() throws IOException {
        out.write(TRAILER);
        out.flush();
    }

    private Rectangle changed(int[] pixels, int width) {
        Rectangle changed = new Rectangle(0, 0, -1, -1);
        for (int start = 0; start < pixels.length; start += width) {
            int first = Arrays.mismatch(pixels, start, start + width, before, start, start + width);
            if (first >= 0) {
                int last = width - 1;
                while (pixels[start + last] == before[start + last]) {
                    last--;
                }
                changed.add(first, start / width);
                changed.add(last, start / width);
            }
        }
        return new Rectangle(changed.x, changed.y, Math.max(0, changed.width) + 1, Math.max(0, changed.height) + 1);
    }

    private byte nearestTo(int pixel) {
        int best = 0;
        int least = Integer.MAX_VALUE;
        for (int index = 0; index < colours.length; index++) {
            int distance = 0;
            for (int shift = 0; shift < 24; shift += 8) {
                int difference = (pixel >> shift & 0xff) - (colours[index] >> shift & 0xff);
                distance += difference * difference;
            }
            if (distance < least) {
                least = distance;
                best = index;
            }
        }
        return (byte) best;
    }
}
