package hanoi.questions;

/** The kinds of question. Add a new one at the end, because version codes store them by position. */
public enum QuestionKind {
    DRY_RUN(0, "Dry run by step"),
    BY_CALL(1, "Dry run by call"),
    OUTPUT(2, "Write the output"),
    NEXT_CALL(3, "The next call"),
    RESUME(4, "Which call resumes"),
    STACK(5, "Draw the stack"),
    PEGS(6, "Draw the pegs"),
    TREE(7, "Complete the tree"),
    RETURNS(8, "What is returned"),
    COUNTS(9, "Count calls and moves"),
    VARIABLES(10, "Variable table"),
    WRONG_LINE(11, "Find the wrong line");

    final int bit;
    private final String title;

    QuestionKind(int bit, String title) {
        this.bit = bit;
        this.title = title;
    }

    public String title() {
        return title;
    }
}
