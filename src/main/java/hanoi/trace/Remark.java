package hanoi.trace;

/**
 * A note beside a call's {@link Working}, for a fact that the working alone does not show.
 *
 * @param text such as {@code 8 < 2 is false}
 */
public record Remark(Kind kind, String text) {
    public enum Kind {
        /** A comparison with the result of a smaller call, which chose what to return. */
        CHOICE,
        /** An overflow, or a division that drops its remainder. */
        ARITHMETIC
    }
}
