package hanoi.util;

import java.util.Arrays;

/** A list of ints for millions of events or moves, at four bytes each. It grows without copying. */
public final class IntList {
    private static final int CHUNK_BITS = 10;
    private static final int IN_CHUNK = (1 << CHUNK_BITS) - 1;

    private int[][] chunks = new int[4][];
    private int size;

    public void add(int value) {
        if ((size & IN_CHUNK) == 0) {
            if (size >> CHUNK_BITS == chunks.length) {
                chunks = Arrays.copyOf(chunks, 2 * chunks.length);
            }
            chunks[size >> CHUNK_BITS] = new int[IN_CHUNK + 1];
        }
        set(size++, value);
    }

    public int get(int index) {
        return chunks[index >> CHUNK_BITS][index & IN_CHUNK];
    }

    public void set(int index, int value) {
        chunks[index >> CHUNK_BITS][index & IN_CHUNK] = value;
    }

    public int size() {
        return size;
    }

    /** How many values are at most this one. The list must be sorted. */
    public int countUpTo(int value) {
        int low = 0;
        int high = size;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (get(middle) <= value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
