package hanoi.fix.edits;

import hanoi.source.SourceLine;
import hanoi.trace.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Something to try on a program.
 *
 * @param changes they do not overlap. The first is at the line to blame
 * @param cost lower for a small edit, and for a mistake that is often made. Changing one token costs about 10
 * @param detail the test of a missing base case, or empty
 */
public record Edit(List<Change> changes, MistakeKind kind, int cost, String detail) {
    /** Both edits at once. Empty if they overlap. */
    public Optional<Edit> and(Edit other, int together) {
        List<Change> all =
                Stream.concat(changes.stream(), other.changes.stream()).toList();
        if (changes.stream().noneMatch(own -> other.changes.stream().anyMatch(own::overlaps))) {
            return Optional.of(new Edit(all, kind, together, detail));
        }
        // Each may rewrite one whole call, and still touch other parts of it.
        List<Change> cores = all.stream().map(Change::narrowed).toList();
        if (all.size() > 2
                || cores.get(0).overlaps(cores.get(1))
                || all.stream().anyMatch(change -> change.oldText().isEmpty())) {
            return Optional.empty();
        }
        int start = Math.min(all.get(0).start(), all.get(1).start());
        int end = Math.max(all.get(0).end(), all.get(1).end());
        return Optional.of(new Edit(
                List.of(new Change(all.get(0).code(), start, end, Change.applied(cores, start, end))),
                kind,
                together,
                detail));
    }

    public Edit costing(int other) {
        return new Edit(changes, kind, other, detail);
    }

    /** The line to blame. */
    public SourceLine line() {
        Change first = changes.get(0).oldText().isEmpty()
                ? changes.get(0)
                : changes.get(0).narrowed();
        return new SourceLine(first.code().file, first.code().lineAt(first.start()));
    }

    public List<SourceFile> appliedTo(List<SourceFile> sources) {
        return sources.stream().map(this::appliedTo).toList();
    }

    private SourceFile appliedTo(SourceFile file) {
        List<Change> own = changes.stream()
                .filter(change -> change.code().file.equals(file))
                .toList();
        return own.isEmpty()
                ? file
                : new SourceFile(file.name(), Change.applied(own, 0, file.text().length()));
    }
}
