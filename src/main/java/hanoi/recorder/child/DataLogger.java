package hanoi.recorder.child;

import hanoi.recorder.child.protocol.ObjectShape;
import hanoi.recorder.child.protocol.Protocol;
import hanoi.recorder.child.values.ObjectTypes;
import hanoi.recorder.child.values.TreeReader;
import hanoi.values.Quoting;
import java.lang.reflect.Array;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reports what a program puts into its small arrays, collections and objects, which are called holders here. That is
 * cheap enough to do in every run, and shows a disk that changes its place.
 */
final class DataLogger {
    /** Students give a stack of a few disks 100 or 1000 cells. */
    private static final int MAX_ARRAY_LENGTH = 1100;

    /** 64 disks, and some spare cells. */
    private static final int MAX_CONTENTS = 70;

    private static final int MAX_HOLDERS = 2000;
    private static final int MAX_WRITES = 3_300_000;
    private static final int MAX_LABELS = 1000;
    private static final int MAX_LABEL_LENGTH = 60;
    private static final Object[] NOTHING = {};

    private static final class Holder {
        final int id;
        /** What a collection held when it was last seen. Null for one that is not followed. */
        @Nullable
        Object @Nullable [] contents = NOTHING;

        Holder(int id) {
            this.id = id;
        }
    }

    private final EventWriter writer;
    private final LineLogger lines;
    private final IdentityHashMap<Object, Holder> holders = new IdentityHashMap<>();
    private final Map<String, Integer> labels = new HashMap<>();
    /** An object keeps its first label, even if its fields change. */
    private final IdentityHashMap<Object, Integer> labelled = new IdentityHashMap<>();

    private int writes;
    private boolean hasLeftOut;

    DataLogger(EventWriter writer, LineLogger lines) {
        this.writer = writer;
        this.lines = lines;
    }

    /** A new array or collection. The order in which they are made is usually that of the pegs. */
    void created(Object object) {
        if (object.getClass().getComponentType() != null
                && object.getClass().getComponentType().isArray()) {
            for (int i = 0; Array.getLength(object) <= MAX_CONTENTS && i < Array.getLength(object); i++) {
                Object row = Array.get(object, i);
                if (row != null) {
                    created(row);
                }
            }
        } else if (object instanceof Collection<?>) {
            compare(object, Protocol.NONE);
        } else if (object.getClass().isArray() && Array.getLength(object) <= MAX_ARRAY_LENGTH) {
            holderOf(object);
        }
    }

    /** The JDK has filled an array with one value. */
    void filled(Object array, int site) {
        for (int i = 0; Array.getLength(array) <= MAX_CONTENTS && i < Array.getLength(array); i++) {
            store(array, i, Array.get(array, i), site);
        }
    }

    /** Whether a store to this cell can be reported at all. It is asked first, because most programs store a lot. */
    static boolean isFollowed(@Nullable Object array, int index) {
        return array != null
                && index >= 0
                && index < Array.getLength(array)
                && Array.getLength(array) <= MAX_ARRAY_LENGTH;
    }

    /** A value is about to be stored in a cell of an array, or in a field. */
    void store(Object object, int slot, @Nullable Object value, int site) {
        // Ignore an Object[] that we have not seen before: it holds the varargs of a call such as printf.
        if (object.getClass() == Object[].class && !holders.containsKey(object)) {
            return;
        }
        boolean isRow = value instanceof Collection<?>
                || (value != null && value.getClass().isArray());
        Holder holder = isRow ? null : holderOf(object);
        if (holder != null) {
            send(holder, slot, codeOf(value), site);
        }
    }

    /** Sends what has been added to a collection since it was last seen, and then its size. */
    void compare(Object object, int site) {
        Holder holder = ObjectCells.shapeOf(object) == ObjectShape.OBJECT || !(object instanceof Collection<?>)
                ? null
                : holderOf(object);
        @Nullable Object[] before = holder == null ? null : holder.contents;
        if (holder == null || before == null) {
            return;
        }
        Collection<?> collection = (Collection<?>) object;
        if (collection.size() > MAX_CONTENTS) {
            holder.contents = null;
            send(holder, Protocol.SIZE, codeOf(collection.size()), site);
            return;
        }
        @Nullable Object[] now = collection.toArray();
        int start = ObjectCells.firstDifference(now, before, 0, Math.min(now.length, before.length));
        int sameAtEnd = 0;
        while (start + sameAtEnd < Math.min(now.length, before.length)
                && now[now.length - 1 - sameAtEnd] == before[before.length - 1 - sameAtEnd]) {
            sameAtEnd++;
        }
        for (int i = start; i < now.length - sameAtEnd; i++) {
            send(holder, i, codeOf(now[i]), site);
        }
        if (now.length != before.length) {
            send(holder, Protocol.SIZE, codeOf(now.length), site);
        }
        holder.contents = now;
    }

    private void send(Holder holder, int slot, int value, int site) {
        if (writes++ < MAX_WRITES) {
            writer.begin(Protocol.WRITE)
                    .add(holder.id)
                    .add(slot)
                    .add(value)
                    .add(site)
                    .add(lines.moments())
                    .finish();
        } else if (Probe.followsData) {
            Probe.followsData = false;
            writer.send(Protocol.DATA_LIMIT, Protocol.WRITE);
        }
    }

    private @Nullable Holder holderOf(Object object) {
        Holder holder = holders.get(object);
        if (holder == null && holders.size() < MAX_HOLDERS) {
            String kind = object instanceof Collection<?>
                    ? Protocol.COLLECTION
                    : object.getClass().getName();
            writer.send(Protocol.HOLDER, writer.idOf(kind), object.getClass().isArray() ? Array.getLength(object) : 0);
            holder = new Holder(holders.size());
            holders.put(object, holder);
            if (object.getClass().isArray() && Array.getLength(object) <= MAX_CONTENTS) {
                sendFirst(holder, object);
            }
        } else if (holder == null && !hasLeftOut) {
            hasLeftOut = true;
            writer.send(Protocol.DATA_LIMIT, Protocol.HOLDER);
        }
        return holder;
    }

    /** The JDK has made or filled this array. Cells that still have Java's default are left out. */
    private void sendFirst(Holder holder, Object array) {
        for (int i = 0; i < Array.getLength(array); i++) {
            Object cell = Array.get(array, i);
            if (cell != null
                    && !(cell instanceof Number number && number.longValue() == 0)
                    && !Character.valueOf('\0').equals(cell)) {
                send(holder, i, codeOf(cell), Protocol.NONE);
            }
        }
    }

    /** Twice a number, or else twice the number of a text plus 1. */
    private int codeOf(@Nullable Object value) {
        if (value instanceof Integer || value instanceof Long || value instanceof Short || value instanceof Byte) {
            return 2
                    * (int) Math.max(
                            Integer.MIN_VALUE / 2, Math.min(Integer.MAX_VALUE / 2, ((Number) value).longValue()));
        }
        if (value == null || ObjectTypes.isPlain(value.getClass())) {
            return codeOfLabel(value);
        }
        Object payload = ObjectCells.payloadOf(value);
        if (payload != value) {
            return payload != null && ObjectTypes.isPlain(payload.getClass()) ? codeOf(payload) : codeOfObject(payload);
        }
        return codeOfObject(value);
    }

    private int codeOfObject(@Nullable Object object) {
        Integer code = labelled.get(object);
        if (code == null) {
            boolean hasRoom = labelled.size() < MAX_LABELS;
            code = codeOfLabel(hasRoom ? object : Protocol.UNKNOWN);
            if (hasRoom) {
                labelled.put(object, code);
            }
        }
        return code;
    }

    private int codeOfLabel(@Nullable Object value) {
        String label =
                value instanceof String text ? text : TreeReader.argument(value).text(Quoting.BARE);
        if (label.length() > MAX_LABEL_LENGTH || (labels.size() >= MAX_LABELS && !labels.containsKey(label))) {
            label = Protocol.UNKNOWN;
        }
        Integer code = labels.get(label);
        if (code == null) {
            code = 2 * writer.idOf(label) + 1;
            labels.put(label, code);
        }
        return code;
    }
}
