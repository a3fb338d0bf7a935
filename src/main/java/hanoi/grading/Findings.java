package hanoi.grading;

import hanoi.hints.Diagnosis;
import hanoi.source.SourceLine;
import java.util.List;
import java.util.Optional;

/**
 * What was found out about a program's mistake, and what a teacher should look at.
 *
 * @param stack the live calls where it went wrong, outermost first
 * @param suspect the line to look at first
 */
public record Findings(
        List<String> concerns, List<String> stack, Optional<SourceLine> suspect, Optional<Diagnosis> diagnosis) {
    static final Findings NONE = new Findings(List.of(), List.of(), Optional.empty(), Optional.empty());
}
