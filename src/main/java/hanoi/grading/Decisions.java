package hanoi.grading;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a teacher has accepted (true) and rejected (false).
 *
 * @param byKind for all questions of a kind. These come first
 * @param byKey for single questions
 */
public record Decisions(Map<Leeway, Boolean> byKind, Map<String, Boolean> byKey) {
    public static final Decisions NONE = new Decisions(Map.of(), Map.of());

    /** For a task that states all that it judges, and has no teacher to ask. */
    public static final Decisions REJECT_ALL =
            new Decisions(Stream.of(Leeway.values()).collect(Collectors.toMap(kind -> kind, kind -> false)), Map.of());

    /** Empty while the question is open. */
    public Optional<Boolean> on(OpenQuestion question) {
        return Optional.ofNullable(byKind.getOrDefault(question.kind(), byKey.get(question.key())));
    }

    public Decisions withSaved(Map<String, Boolean> saved) {
        return new Decisions(byKind, saved);
    }
}
