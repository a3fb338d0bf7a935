package hanoi.recorder.source;

import hanoi.trace.SourceFile;
import java.util.List;

/** A line of a source file, from 1; or 0 for none in particular. */
public record SourceLine(SourceFile file, int line) {
    public String text() {
        return file.text().lines().skip(Math.max(0, line - 1)).findFirst().orElse("");
    }

    /** Such as {@code line 4}, with its file's name if the program has several. */
    public String among(List<SourceFile> sources) {
        return "line " + line + (sources.size() > 1 ? " of " + file.name() : "");
    }
}
