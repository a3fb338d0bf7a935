package hanoi.values;

/** How the strings and chars in a value are written. */
public enum Quoting {
    /** As Java source has them: {@code ["a", 'b']}. */
    JAVA,
    /** As {@link #JAVA}, but a visible char has no quotation marks, since it may be the name of a peg. */
    STRINGS_ONLY,
    /** For scripts and the names of pegs: {@code [a, b]}. In a list, text that is blank or has a comma is quoted. */
    BARE,
    /** Exactly as {@code println} prints them, so a new line is a new line. */
    PRINTED
}
