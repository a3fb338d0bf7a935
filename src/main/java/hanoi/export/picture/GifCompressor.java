package hanoi.export.picture;

import java.io.IOException;
import java.io.OutputStream;

/**
 * Packs a frame's colour indices with LZW, as GIF wants them. ImageIO's coder searches a list for each pixel, which was most of a
 * film's time. This one looks the pixel up.
 */
final class GifCompressor {
    private static final int INDEX_BITS = 8;
    private static final int CLEAR = 1 << INDEX_BITS;
    private static final int END = CLEAR + 1;
    private static final int MAX_CODES = 1 << 12;
    private static final int BLOCK_BYTES = 255;

    private final OutputStream out;
    /** By a pixel and the code of the pixels before it: the code of them all, or 0. */
    private final short[] longer = new short[CLEAR * MAX_CODES];
    /** Where each code is in that table, so that clearing it is quick. */
    private final int[] slots = new int[MAX_CODES];

    private final byte[] block = new byte[BLOCK_BYTES];
    private int blockLength;
    private int nextCode;
    private int waitingBits;
    private int waitingCount;

    GifCompressor(OutputStream out) {
        this.out = out;
    }

    /** Writes the first {@code count} indices, of which there is at least one. */
    void write(byte[] indices, int count) throws IOException {
        out.write(INDEX_BITS);
        forgetCodes();
        put(CLEAR);
        int code = indices[0] & 0xff;
        for (int at = 1; at < count; at++) {
            int slot = (indices[at] & 0xff) * MAX_CODES + code;
            if (longer[slot] != 0) {
                code = longer[slot];
            } else {
                put(code);
                learn(slot);
                code = indices[at] & 0xff;
            }
        }
        put(code);
        // The reader learns a code here too, and may then expect one more bit.
        nextCode = Math.min(MAX_CODES, nextCode + 1);
        put(END);
        if (waitingCount > 0) {
            putByte();
        }
        endBlock();
        out.write(0);
        waitingCount = 0;
    }

    private void learn(int slot) throws IOException {
        if (nextCode == MAX_CODES) {
            put(CLEAR);
            forgetCodes();
        } else {
            slots[nextCode] = slot;
            longer[slot] = (short) nextCode++;
        }
    }

    private void forgetCodes() {
        for (int code = END + 1; code < nextCode; code++) {
            longer[slots[code]] = 0;
        }
        nextCode = END + 1;
    }

    /** A code takes as many bits as the greatest that has been learnt. */
    private void put(int code) throws IOException {
        waitingBits |= code << waitingCount;
        waitingCount += Integer.SIZE - Integer.numberOfLeadingZeros(nextCode - 1);
        while (waitingCount >= Byte.SIZE) {
            putByte();
        }
    }

    private void putByte() throws IOException {
        block[blockLength++] = (byte) waitingBits;
        waitingBits >>>= Byte.SIZE;
        waitingCount -= Byte.SIZE;
        if (blockLength == BLOCK_BYTES) {
            endBlock();
        }
    }

    private void endBlock() throws IOException {
        if (blockLength > 0) {
            out.write(blockLength);
            out.write(block, 0, blockLength);
            blockLength = 0;
        }
    }
}
