package hanoi.recorder.probe;

import org.jspecify.annotations.Nullable;

/** Keeps the fields' newest values until the next event, so that a loop which only counts sends nothing. */
final class FieldWatch {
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

    FieldWatch(int fields) {
        slots = new Slot[fields];
        for (int i = 0; i < fields; i++) {
            slots[i] = new Slot();
        }
    }

    /** {@code recursion} is the number of the outermost live call, or 0 if there is none. */
    void store(int field, @Nullable Object owner, @Nullable Object value, int recursion) {
        Slot slot = slots[field];
        if (recursion > 0) {
            slot.flags |= Wire.IN_RECURSION | (slot.recursion == recursion && slot.owner != owner ? Wire.SHARED : 0);
            slot.recursion = recursion;
            slot.owner = owner;
        }
        slot.value = value;
        slot.changed = true;
        changed = true;
    }

    void sendChanges(Sender sender) {
        for (int field = 0; changed && field < slots.length; field++) {
            Slot slot = slots[field];
            if (slot.changed) {
                int text = sender.numberOfValue(slot.value);
                sender.begin(Wire.FIELD).add(field).add(text).add(slot.flags).finish();
                slot.changed = false;
            }
        }
        changed = false;
    }
}
