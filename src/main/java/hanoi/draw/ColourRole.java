package hanoi.draw;

/** What a colour is for. Each {@link Theme} gives every one a value, under this name in lower case. */
public enum ColourRole {
    /** Behind the panes. */
    BACKGROUND,
    /** Inside a pane. */
    SURFACE,
    TEXT,
    /** Text that matters less, such as a finished call. */
    MUTED,
    /** Between panes and cells. */
    BORDER,
    /** Around a control. */
    OUTLINE,
    ACCENT,
    SELECTION,
    ERROR,
    /** Behind the line of an illegal move. */
    ILLEGAL,
    /** Behind the running call, row and line. */
    RUNNING,
    /** The edge and the marker of what is running. */
    RUNNING_MARK,
    /** Behind a line at which a frame waits. */
    WAITING,
    /** Behind the call that the reader points at. */
    HOVER,
    HOVER_MARK,
    PEG,
    FROM,
    TO,
    VIA,
    KEYWORD,
    STRING,
    NUMBER,
    COMMENT
}
