package hanoi.questions;

/** The kinds of question. A version code has a bit for each: 12 bits in scheme 1, and 32 in scheme 2. */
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
    COUNTS(9, "Count the calls"),
    VARIABLES(10, "Variable table"),
    WRONG_LINE(11, "Find the wrong line"),
    WORKING(12, "Show the working"),
    BY_LINE(13, "Trace table by line"),
    ARRAY(14, "The array after each call"),
    CHOICE(15, "Choose what is returned"),
    MISSING_LINE(16, "Complete the missing line"),
    BASE_CASE(17, "State the base case"),
    PURPOSE(18, "What does it do"),
    ONE_LEVEL(19, "One level"),
    LARGER(20, "Calls for a larger n"),
    WRITE(21, "Write the method"),
    OWN(22, "My own questions");

    public final int bit;
    private final String title;

    QuestionKind(int bit, String title) {
        this.bit = bit;
        this.title = title;
    }

    public String title() {
        return title;
    }
}
