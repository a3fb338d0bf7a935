package hanoi.source;

import hanoi.trace.SourceFile;
import java.util.List;

/** A line of a source file, from 1; or 0 for none in particular. */
public record SourceLine(SourceFile file, int number) {

    /** Such as {@code number 4}, with its file's name if the program has several. */
    public String describe(List<SourceFile> sources) {
        return "line " + number + (sources.size() > 1 ? " of " + file.name() : "");
    }
}
