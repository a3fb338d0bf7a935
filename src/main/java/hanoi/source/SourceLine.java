package hanoi.source;

import hanoi.trace.SourceFile;
import java.util.List;

/** A line of a source file, counted from 1. Line 0 means that the line is not known. */
public record SourceLine(SourceFile file, int number) {

    /** Such as {@code line 4}, with its file's name if the program has several. */
    public String describe(List<SourceFile> sources) {
        return "line " + number + (sources.size() > 1 ? " of " + file.name() : "");
    }

    /** Empty if the file has no such line. */
    public String text() {
        return number < 1
                ? ""
                : file.text().lines().skip(number - 1L).findFirst().orElse("");
    }
}
