package hanoi.recorder.child.protocol;

/** How an object's cells are to be read. */
public enum ObjectShape {
    ARRAY,
    LIST,
    SET,
    MAP,
    TEXT,
    OBJECT
}
