package hanoi.recorder.child.protocol;

/**
 * The events of lines and values, which share the pipe with those of {@link Protocol}. Frames, objects, moments and
 * texts are numbered from 0 in the order they are sent. A frame is one run of any method, recursive or not.
 */
public final class LineProtocol {
    /** As {@link Protocol#TEXT}, with numbers of its own. */
    public static final byte TEXT = 16;
    /** A new frame: its method, its caller's frame or {@link Protocol#NONE}, and its caller's site. */
    public static final byte FRAME = 17;
    /** The frame, the slot and the value. */
    public static final byte VARIABLE = 18;
    /** A new object: a text with its {@link ObjectShape}, its type and its fields' names, parted by spaces. */
    public static final byte OBJECT = 19;
    /** The object, the index of a cell or {@link #SIZE}, and the value or the size. */
    public static final byte CELL = 20;
    /** The site, and its value. At a call of the program's own, it is ~site and the new frame. */
    public static final byte OPERAND = 21;
    /** The last jump was not taken. */
    public static final byte FELL_THROUGH = 22;
    /** The {@link MomentKind}, the frame, its line, and the site that says which variables are in scope. */
    public static final byte MOMENT = 23;
    /** After a print's moment: the first piece that it wrote to, and then the open piece and its bytes so far. */
    public static final byte PRINTED = 24;
    /** No more lines follow, because of this {@link LineLimit}. */
    public static final byte LIMIT = 25;

    public static final int SIZE = -1;
    /** The object whose cells are the static fields. */
    public static final int STATICS = 0;
    /** Of one array or collection, only so many cells are followed. A map's entry is two. */
    public static final int MAX_CELLS = 10_000;

    /** A value is a number shifted left by this, plus one of the tags below. 0 is no value. */
    public static final int TAG_BITS = 3;

    public static final int INT = 1;
    public static final int LONG = 2;
    public static final int CHAR = 3;
    public static final int BOOLEAN = 4;
    public static final int NULL = 5;
    public static final int REFERENCE = 6;
    /** The number of a text that starts with one of the letters of {@link #KIND_LETTERS}. */
    public static final int WRITTEN = 7;
    /** For an int, a long, a float, a double, a string, and anything else. */
    public static final String KIND_LETTERS = "IJFDSO";

    private LineProtocol() {}
}
