package hanoi.draw;

/** The colour schemes. */
public enum Theme {
    LIGHT,
    DARK,
    CONTRAST
}
