package hanoi.grading;

import hanoi.hints.Hints;
import hanoi.source.SourceLine;
import java.util.List;
import java.util.Optional;

/**
 * What was found out about a program's mistake, and what a teacher should look at.
 *
 * @param stack the live calls where it went wrong, outermost first
 * @param suspect the line that a fix has mended, or else where it does not compile or broke off
 */
public record Findings(List<String> concerns, List<String> stack, Optional<SourceLine> suspect, Hints hints) {
    static final Findings NONE = new Findings(List.of(), List.of(), Optional.empty(), Hints.NONE);
}
