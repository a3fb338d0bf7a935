package hanoi.puzzle;

/** A peg's place on the board. What it is called is up to {@link PegNames}. */
public enum Peg {
    LEFT(0),
    MIDDLE(1),
    RIGHT(2);

    private final int index;

    Peg(int index) {
        this.index = index;
    }

    /** The peg at 0, 1 or 2, counted from the left. */
    public static Peg at(int index) {
        return switch (index) {
            case 0 -> LEFT;
            case 1 -> MIDDLE;
            case 2 -> RIGHT;
            default -> throw new IllegalArgumentException("There is no peg " + index + ": the pegs are 0, 1 and 2.");
        };
    }

    /** The third peg, given two different ones. */
    public static Peg spare(Peg one, Peg other) {
        if (one == other) {
            throw new IllegalArgumentException("Only two different pegs leave one spare.");
        }
        return at(3 - one.index - other.index);
    }

    public int index() {
        return index;
    }
}
