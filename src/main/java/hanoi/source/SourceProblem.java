package hanoi.source;

/** Something that keeps a program from running, such as a compile error. Its text has no full stop at the end. */
public record SourceProblem(SourceLine line, String text) {
    public SourceProblem {
        text = text.replaceFirst("\\.$", "");
    }
}
