package hanoi.recorder.child.protocol;

/**
 * What the child sends: blocks, each with its length and then whole events. An event is one of these tags and some
 * ints. Texts are sent once and then named by their number, from 0.
 */
public final class Protocol {
    /** The length, then that many bytes of UTF-8. */
    public static final byte TEXT = 1;
    /** The method, the caller's site, the identity of {@code this}, the number of arguments, and a text for each. */
    public static final byte ENTER = 2;
    /** The site, and the text of the result or {@link #NONE}. */
    public static final byte RETURN = 3;
    /** A call is left by an exception: the site, and the exception's name. */
    public static final byte THROW = 4;
    /** Output, up to the end of a line or the next call or return: the site, the text and the flags. */
    public static final byte PIECE = 5;
    /** The field, the text of its value, and the flags. */
    public static final byte FIELD = 6;
    /** Four texts: the {@link StopReason}, an exception, its message and a class. Then a line in that class. */
    public static final byte END = 7;

    /** A new array, collection or object for {@link #WRITE}: the text of its kind, and an array's length. */
    public static final byte HOLDER = 8;

    /** The holder, the slot or {@link #SIZE}, the value, the site, and the next moment of the lines. */
    public static final byte WRITE = 9;

    /** There are too many events with this tag, so some are left out. */
    public static final byte DATA_LIMIT = 10;

    /** A text with all that a recursion has returned or collected. */
    public static final byte RESULT = 11;

    /** Before the END of a run that was too long to record: the text of its number of calls, how many lines it printed later, their text, and 1 if that is whole. */
    public static final byte UNRECORDED = 12;

    /** The next moment of the lines, and the bytes of a shape that was drawn. */
    public static final byte SHAPE = 13;

    public static final int NONE = -1;
    public static final int SIZE = -1;

    /** The kind of a holder that is neither an array nor an object of the program's own. */
    public static final String COLLECTION = "collection";

    /** The label of a value that is too long, or one too many. */
    public static final String UNKNOWN = "?";

    public static final int ENDS_LINE = 1;
    /** Typed input or standard error: seen on the console, but never a move. */
    public static final int INPUT_OR_ERROR = 2;

    public static final int TYPED = 4;

    public static final int IN_RECURSION = 1;
    /** One recursion has changed this field in several objects, so no single column can show it. */
    public static final int SHARED = 2;

    /** The text of a value is its encoded tree. For an object with an identity, this mark, a number and a space come first. */
    public static final char IDENTITY = '\0';

    private Protocol() {}
}
