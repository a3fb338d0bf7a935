package hanoi.recorder;

/** A place where a case of an exercise can leave a value. */
public sealed interface ValueSlot {
    ValueSlot RESULT = new Result();

    record Result() implements ValueSlot {}

    /** Arguments count from 0. */
    record Argument(int index) implements ValueSlot {}

    record StaticField(String name) implements ValueSlot {}
}
