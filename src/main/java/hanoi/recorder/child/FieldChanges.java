package hanoi.recorder.child;

import hanoi.recorder.child.protocol.Protocol;
import org.jspecify.annotations.Nullable;

/** Keeps the fields' newest values until the next event, so that a loop which only counts sends nothing. */
final class FieldChanges {
    private static final class Slot {
        @Nullable
        Object value;

        @Nullable
        Object owner;

        int recursion;
        int flags;
        boolean changed;
    }

    private final Slot[] slots;
    private boolean changed;

    FieldChanges(int fields) {
        slots = new Slot[fields];
        for (int i = 0; i < fields; i++) {
            slots[i] = new Slot();
        }
    }

    /** {@code recursion} is the number of the outermost live call, or 0 if there is none. */
    void store(int field, @Nullable Object owner, @Nullable Object value, int recursion) {
        Slot slot = slots[field];
        if (recursion > 0) {
            slot.flags |=
                    Protocol.IN_RECURSION | (slot.recursion == recursion && slot.owner != owner ? Protocol.SHARED : 0);
            slot.recursion = recursion;
            slot.owner = owner;
        }
        slot.value = value;
        slot.changed = true;
        changed = true;
    }

    void sendChanges(EventWriter writer) {
        for (int field = 0; changed && field < slots.length; field++) {
            Slot slot = slots[field];
            if (slot.changed) {
                int text = writer.idOfValue(slot.value);
                writer.send(Protocol.FIELD, field, text, slot.flags);
                slot.changed = false;
            }
        }
        changed = false;
    }
}
