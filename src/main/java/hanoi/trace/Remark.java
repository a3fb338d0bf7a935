package hanoi.trace;

/**
 * Something that a call's {@link Working} would hide without it.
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
