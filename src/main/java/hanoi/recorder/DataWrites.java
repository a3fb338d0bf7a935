package hanoi.recorder;

import hanoi.recorder.child.protocol.Protocol;
import hanoi.util.IntList;
import java.util.ArrayList;
import java.util.List;

/**
 * What a run put into its small arrays, collections and objects, in order. Holders and writes count from 0. A value is
 * a code, and equal values have equal codes.
 */
public final class DataWrites {
    /** The code of the number 0, which the cells of a new int[] have. */
    public static final int ZERO_CODE = 0;

    private final List<String> kinds = new ArrayList<>();
    private final IntList lengths = new IntList();
    private final IntList holder = new IntList();
    private final IntList slot = new IntList();
    private final IntList value = new IntList();
    private final List<String> texts;

    final IntList site = new IntList();
    final IntList call = new IntList();
    /** For each write, how many events came before it. */
    final IntList event = new IntList();
    /** For each write, the first moment of the line recording that shows it. */
    final IntList moment = new IntList();

    boolean lacksWrites;
    boolean lacksHolders;

    DataWrites(List<String> texts) {
        this.texts = texts;
    }

    void addHolder(String kind, int length) {
        kinds.add(kind);
        lengths.add(length);
    }

    void add(int holderId, int inSlot, int code) {
        holder.add(holderId);
        slot.add(inSlot);
        value.add(code);
    }

    public int count() {
        return holder.size();
    }

    public int holders() {
        return kinds.size();
    }

    /** Whether the run wrote more than was recorded. */
    public boolean lacksWrites() {
        return lacksWrites;
    }

    /** Whether the run had more holders than were followed. */
    public boolean lacksHolders() {
        return lacksHolders;
    }

    /** The same for all collections, and for all arrays or objects of one type. */
    public String kindOf(int holderId) {
        return kinds.get(holderId);
    }

    public boolean isCollection(int holderId) {
        return kindOf(holderId).equals(Protocol.COLLECTION);
    }

    /** The length of an array, or 0 if the holder is not an array. */
    public int lengthOf(int holderId) {
        return lengths.get(holderId);
    }

    public int holderOf(int write) {
        return holder.get(write);
    }

    /** The index of a cell, or a number for a field. */
    public int slotOf(int write) {
        return slot.get(write);
    }

    /** Whether this write records a collection's new size instead of a value. */
    public boolean isSize(int write) {
        return slot.get(write) == Protocol.SIZE;
    }

    public int valueOf(int write) {
        return value.get(write);
    }

    public int sizeAfter(int write) {
        return value.get(write) / 2;
    }

    /** The call that ran, or 0. */
    public int callOf(int write) {
        return call.get(write);
    }

    /** Whether a call started, returned or printed between two writes. */
    public boolean hasEventBetween(int one, int other) {
        return event.get(one) != event.get(other);
    }

    public String textOf(int code) {
        return code % 2 == 0 ? String.valueOf(code / 2) : texts.get(code / 2);
    }
}
