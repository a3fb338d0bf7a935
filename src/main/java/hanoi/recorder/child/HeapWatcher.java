package hanoi.recorder.child;

import hanoi.recorder.child.protocol.LineProtocol;
import hanoi.recorder.child.protocol.ObjectShape;
import hanoi.recorder.child.protocol.SiteAction;
import hanoi.recorder.child.values.ObjectTypes;
import java.lang.reflect.Array;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of each array, collection and object that the program's variables reach, and sends the differences. The
 * program's own writes say which object to compare. After a call into the JDK, all that it could change is compared.
 */
final class HeapWatcher {
    /** The fixed cost of watching one object, in memory and in time, on top of the cost of its cells. */
    private static final int OVERHEAD = 16;

    private static final int MIN_WEIGHT_TO_SWEEP = 512;
    /** A primitive array is compared this many cells at a time. */
    private static final int PRIMITIVES_PER_STEP = 16;

    private static final class Watched {
        final Object object;
        final ObjectShape shape;
        final int id;
        /** An array of the cells as they were last sent. */
        Object copy = new Object[0];

        int size = -1;
        boolean isQueued;
        boolean isReached;

        Watched(Object object, ObjectShape shape, int id) {
            this.object = object;
            this.shape = shape;
            this.id = id;
        }
    }

    private final EventWriter writer;
    private final ValueEncoder encoder;
    private final IdentityHashMap<Object, Watched> watched = new IdentityHashMap<>();
    private final List<Watched> containers = new ArrayList<>();
    private final List<Watched> texts = new ArrayList<>();
    private final ArrayDeque<Watched> queue = new ArrayDeque<>();
    private int objects = LineProtocol.STATICS + 1;
    private long weight;
    private long weightToSweep = MIN_WEIGHT_TO_SWEEP;
    private long steps;

    HeapWatcher(EventWriter writer, ValueEncoder encoder) {
        this.writer = writer;
        this.encoder = encoder;
    }

    /** The code of any value. An object is watched from now on. */
    int encode(@Nullable Object value) {
        int plain = encoder.of(value);
        if (plain != ValueEncoder.NOT_PLAIN || value == null) {
            return plain;
        }
        Watched known = watched.get(value);
        if (known == null) {
            ObjectShape shape = ObjectCells.shapeOf(value);
            if (shape == null) {
                return encoder.other(ObjectTypes.nameOf(value.getClass()));
            }
            writer.send(LineProtocol.OBJECT, writer.idOf(ObjectCells.describe(value, shape)));
            known = new Watched(value, shape, objects++);
            watch(known);
            enqueue(known);
        }
        return ValueEncoder.tagged(known.id, LineProtocol.REFERENCE);
    }

    void fieldWritten(Object object) {
        Watched known = watched.get(object);
        if (known != null) {
            enqueue(known);
        }
    }

    /** Sends the one cell, so that a write to a long array costs no more than one to a short array. */
    void elementWritten(Object array, int index, int code) {
        Watched known = watched.get(array);
        if (known != null
                && index < Array.getLength(known.copy)
                && ObjectCells.firstDifference(array, known.copy, index, index + 1) == index) {
            System.arraycopy(array, index, known.copy, index, 1);
            writer.send(LineProtocol.CELL, known.id, index, code);
        }
    }

    /** Queues everything that a call with this effect may have changed. */
    void suspect(SiteAction.Effect effect) {
        for (int i = 0; effect != SiteAction.Effect.NOTHING && i < texts.size(); i++) {
            enqueue(texts.get(i));
        }
        for (int i = 0; effect == SiteAction.Effect.CONTAINERS && i < containers.size(); i++) {
            enqueue(containers.get(i));
        }
    }

    /** Compares one queued object. Returns false if none is left. */
    boolean compareNext() throws IllegalAccessException {
        Watched next = queue.poll();
        if (next == null) {
            return false;
        }
        next.isQueued = false;
        int size = ObjectCells.sizeOf(next.object, next.shape);
        int count = (int) Math.min(LineProtocol.MAX_CELLS, next.shape == ObjectShape.MAP ? 2L * size : size);
        Object cells = ObjectCells.cellsOf(next.object, next.shape, count);
        if (size != next.size) {
            writer.send(LineProtocol.CELL, next.id, LineProtocol.SIZE, size);
            weight += size - next.size;
            next.size = size;
        }
        int common = Math.min(count, Array.getLength(next.copy));
        boolean changed = count != Array.getLength(next.copy);
        for (int i = 0; i < count; i++) {
            i = i < common ? ObjectCells.firstDifference(cells, next.copy, i, common) : i;
            if (i < count) {
                writer.send(LineProtocol.CELL, next.id, i, encode(Array.get(cells, i)));
                changed = true;
            }
        }
        if (changed) {
            next.copy = Array.newInstance(cells.getClass().getComponentType(), count);
            System.arraycopy(cells, 0, next.copy, 0, count);
        }
        steps += OVERHEAD + (cells instanceof Object[] ? count : count / PRIMITIVES_PER_STEP);
        return true;
    }

    boolean needsSweep() {
        return weight > weightToSweep;
    }

    /** Forgets what these values do not reach, so that the program's garbage is neither compared nor kept alive. */
    void sweep(List<Object> roots) {
        List<Watched> reached = new ArrayList<>();
        for (Object root : roots) {
            reach(root, reached);
        }
        for (int i = 0; i < reached.size(); i++) {
            if (reached.get(i).copy instanceof Object[] cells) {
                for (Object cell : cells) {
                    reach(cell, reached);
                }
            }
        }
        clear();
        for (Watched kept : reached) {
            kept.isReached = false;
            watch(kept);
        }
        weightToSweep = 2 * weight + roots.size() + MIN_WEIGHT_TO_SWEEP;
    }

    void clear() {
        watched.clear();
        containers.clear();
        texts.clear();
        queue.clear();
        weight = 0;
    }

    /** How many objects are watched now. */
    int count() {
        return watched.size();
    }

    /** How much comparing has been done. A step takes a few nanoseconds. */
    long steps() {
        return steps;
    }

    private void reach(@Nullable Object value, List<Watched> reached) {
        Watched known =
                value == null || value instanceof String || value instanceof Integer ? null : watched.get(value);
        if (known != null && !known.isReached) {
            known.isReached = true;
            reached.add(known);
        }
    }

    private void watch(Watched one) {
        watched.put(one.object, one);
        weight += OVERHEAD + one.size;
        if (one.shape != ObjectShape.OBJECT) {
            (one.shape == ObjectShape.TEXT ? texts : containers).add(one);
        }
    }

    private void enqueue(Watched one) {
        if (!one.isQueued) {
            one.isQueued = true;
            queue.add(one);
        }
    }
}
