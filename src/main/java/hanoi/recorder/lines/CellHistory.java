package hanoi.recorder.lines;

import hanoi.recorder.child.protocol.LineProtocol;
import hanoi.util.IntList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The cells of many objects, or the variables of many frames, over time. Each has a log of its changes. Key frames are
 * kept along a long log, so that reading an object at any moment costs about as much as copying it.
 */
final class CellHistory {
    private static final int MOMENT = 0;
    private static final int INDEX = 1;
    private static final int VALUE = 2;
    private static final int ENTRY = 3;
    private static final int MIN_KEY_FRAME_GAP = 32;
    private static final int[] EMPTY = {};

    /** One object at one moment. A cell that was never set holds 0, and may be missing from the array. */
    static final class Cells {
        int[] codes = EMPTY;
        int size;

        int get(int index) {
            return index < codes.length ? codes[index] : 0;
        }

        private Cells copy() {
            Cells copy = new Cells();
            copy.codes = codes.clone();
            copy.size = size;
            return copy;
        }

        private void set(int index, int value) {
            if (index == LineProtocol.SIZE) {
                size = value;
                return;
            }
            if (index >= codes.length) {
                codes = Arrays.copyOf(codes, Math.max(8, 2 * index));
            }
            codes[index] = value;
        }
    }

    private final List<int[]> logs = new ArrayList<>();
    private final IntList lengths = new IntList();
    /** By object, and then by how many entries of its log they hold. */
    private final Map<Integer, NavigableMap<Integer, Cells>> keyFrames = new HashMap<>();

    void addObject() {
        logs.add(EMPTY);
        lengths.add(0);
    }

    void set(int object, int moment, int index, int value) {
        int[] log = logs.get(object);
        int at = lengths.get(object) * ENTRY;
        if (at == log.length) {
            log = Arrays.copyOf(log, (2 + lengths.get(object) * 3 / 2) * ENTRY);
            logs.set(object, log);
        }
        log[at + MOMENT] = moment;
        log[at + INDEX] = index;
        log[at + VALUE] = value;
        lengths.set(object, lengths.get(object) + 1);
    }

    /** How many changes an object has had up to a moment. It is 0 if it does not exist yet. */
    int changesUpTo(int object, int moment) {
        int[] log = logs.get(object);
        int low = 0;
        int high = lengths.get(object);
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (log[middle * ENTRY + MOMENT] <= moment) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    synchronized Cells at(int object, int moment) {
        int wanted = changesUpTo(object, moment);
        NavigableMap<Integer, Cells> kept = wanted < MIN_KEY_FRAME_GAP
                ? Collections.emptyNavigableMap()
                : keyFrames.computeIfAbsent(object, key -> new TreeMap<>());
        Map.Entry<Integer, Cells> nearest = kept.floorEntry(wanted);
        Cells cells = nearest == null ? new Cells() : nearest.getValue().copy();
        int lastKept = nearest == null ? 0 : nearest.getKey();
        int[] log = logs.get(object);
        for (int entry = lastKept; entry < wanted; entry++) {
            if (entry - lastKept >= Math.max(MIN_KEY_FRAME_GAP, cells.codes.length / 2)) {
                kept.put(entry, cells.copy());
                lastKept = entry;
            }
            cells.set(log[entry * ENTRY + INDEX], log[entry * ENTRY + VALUE]);
        }
        return cells;
    }
}
