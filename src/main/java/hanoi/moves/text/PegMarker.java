package hanoi.moves.text;

/** One guess at how a text names its pegs. */
interface PegMarker {
    /** Marks the tokens of a line that are pegs under this guess. */
    void mark(TokenLine line);

    /** The name of peg 0, 1 or 2, or empty if the text never names that one. */
    String name(int peg);
}
