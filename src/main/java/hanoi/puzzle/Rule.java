package hanoi.puzzle;

/** The rules that a move can break. */
public enum Rule {
    ANOTHER_PEG("A disk must move to another peg."),
    EMPTY_PEG("No disk can be taken from an empty peg."),
    DISK_ELSEWHERE("A disk can only be taken from the peg that it is on."),
    TOP_DISK_ONLY("One disk moves at a time, so only a top disk can be taken."),
    NEVER_ON_SMALLER("A disk can never be put on a smaller one.");

    private final String text;

    Rule(String text) {
        this.text = text;
    }

    /** The rule as a sentence. */
    public String text() {
        return text;
    }
}
