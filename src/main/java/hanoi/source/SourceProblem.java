package hanoi.source;

/** Something that stands in the way of running a program, such as a compile error. */
public record SourceProblem(SourceLine line, String text) {}
