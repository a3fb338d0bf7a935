package hanoi.moves;

import java.util.ArrayList;
import java.util.List;

/** A list of ints that grows without copying, so that a million moves cost four bytes each and no more. */
final class Ints {
    private static final int CHUNK = 1 << 10;

    private final List<int[]> chunks = new ArrayList<>();
    private int size;

    void add(int value) {
        if (size % CHUNK == 0) {
            chunks.add(new int[CHUNK]);
        }
        chunks.get(size / CHUNK)[size % CHUNK] = value;
        size++;
    }

    int get(int index) {
        return chunks.get(index / CHUNK)[index % CHUNK];
    }

    int size() {
        return size;
    }
}
