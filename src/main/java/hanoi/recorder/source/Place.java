package hanoi.recorder.source;

import hanoi.trace.SourceFile;

/** A line of a source file, from 1; or 0 for none in particular. */
public record Place(SourceFile file, int line) {
    public String text() {
        return file.text().lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
    }
}
