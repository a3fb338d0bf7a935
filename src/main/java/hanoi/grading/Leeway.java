package hanoi.grading;

/** A way in which an answer may differ from the model and still be right. Only the teacher knows whether the task allows it. */
public enum Leeway {
    ORDER("It gives the same items in another order"),
    INNER_ORDER("It gives the same items, but with another order inside each"),
    DIGITS("It gives nearly the same numbers, with other digits"),
    ROUNDING("It draws nearly the same picture: it may round to whole pixels in another way, or differ in tiny parts"),
    WORDING("It prints the same values in other words, or with other spaces"),
    ARGUMENT("Its result is right, but it does not leave its argument as the model does"),
    NO_OUTPUT("Its result is right, but it does not print what the model prints"),
    FIELD_NAMES("Its objects have other fields than the model's, and seem to hold the same"),
    TIME("It is right in the cases that it finishes, but is too slow to finish them all"),
    RECURSION("Its results are right, but its recursive calls seem to do little of the work");

    private final String description;

    Leeway(String description) {
        this.description = description;
    }

    /** A sentence without its full stop. */
    public String description() {
        return description;
    }
}
