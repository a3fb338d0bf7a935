package hanoi.trace;

/** A text that a run's line numbers point into. Lines are numbered from 1. */
public record SourceFile(String name, String text) {
    @Override
    public String toString() {
        return name;
    }
}
