package hanoi.export.gradebook;

import hanoi.grading.Mark;
import hanoi.text.Message;
import hanoi.text.Numbers;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What filling in one column of a gradebook would do, for the teacher to see first.
 *
 * @param ourPoints what the marks are out of
 * @param all one for each student of the gradebook, in its order
 */
public record GradeChanges(ScoreColumn column, BigDecimal ourPoints, List<GradeChange> all, List<Unmatched> unmatched) {
    /** Ordinary changes are many, so only the first are named. */
    private static final int MAX_NAMED = 8;

    /** A submission whose score goes into no row. {@code reason} is a phrase. */
    public record Unmatched(String student, Mark mark, Message reason) {}

    /** A sentence about scaling the scores, if the column's maximum differs from that of our marks. */
    public Optional<String> scaling() {
        if (column.outOf().isEmpty() && ScoreColumn.numberIn(column.maximum()).isPresent()) {
            return Optional.of(
                    "The column is worth 0 points, so the scores stay out of " + Mark.textOf(ourPoints) + ".");
        }
        return column.outOf()
                .filter(theirs -> theirs.compareTo(ourPoints) != 0)
                .map(theirs -> "The column is out of " + Mark.textOf(theirs) + ", so the scores out of "
                        + Mark.textOf(ourPoints) + " are scaled to that.");
    }

    public long countWritten(Predicate<GradeChange> replace) {
        return all.stream().filter(change -> change.isWritten(replace)).count();
    }

    /** In a few sentences, for the console. */
    public List<String> inBrief(boolean replace) {
        List<String> lines = new ArrayList<>(List.of("The gradebook's column \"" + column.heading() + "\" gets "
                + Numbers.plural(countWritten(any -> replace), "score") + "."));
        scaling().ifPresent(lines::add);
        List<String> filled =
                named(GradeChange.Kind.EMPTY, change -> change.cell().student() + " " + change.score());
        if (filled.size() > MAX_NAMED) {
            filled = Stream.concat(
                            filled.stream().limit(MAX_NAMED), Stream.of("and " + (filled.size() - MAX_NAMED) + " more"))
                    .toList();
        }
        add(lines, "Filled in", filled);
        if (replace) {
            add(
                    lines,
                    "Replaced",
                    named(
                            GradeChange.Kind.HAS_A_GRADE,
                            change -> change.cell().student() + " "
                                    + change.cell().old() + " by " + change.score()));
        } else {
            add(
                    lines,
                    "Kept, unless you add --replace-grades",
                    named(
                            GradeChange.Kind.HAS_A_GRADE,
                            change -> change.cell().student() + " has "
                                    + change.cell().old() + ", not " + change.score()));
        }
        add(
                lines,
                "Already the same",
                named(GradeChange.Kind.SAME, change -> change.cell().student()));
        add(
                lines,
                "Written, but look",
                all.stream()
                        .filter(change -> !change.warnings().isEmpty() && change.isWritten(any -> replace))
                        .map(change -> change.cell().student() + " (" + String.join("; ", change.warnings()) + ")")
                        .toList());
        add(
                lines,
                "Left as they were, since they have no score",
                named(GradeChange.Kind.NO_SCORE, change -> change.cell().student()));
        add(
                lines,
                "In the gradebook, but with no submission",
                named(GradeChange.Kind.NO_SUBMISSION, change -> change.cell().student()));
        add(
                lines,
                "Not matched to a row of the gradebook",
                unmatched.stream()
                        .map(each -> each.student() + " (" + each.reason().withFlags() + ")")
                        .toList());
        return lines;
    }

    private List<String> named(GradeChange.Kind kind, Function<GradeChange, String> phrase) {
        return all.stream().filter(change -> change.kind() == kind).map(phrase).toList();
    }

    private static void add(List<String> lines, String what, List<String> phrases) {
        if (!phrases.isEmpty()) {
            lines.add(what + ": " + String.join("; ", phrases) + ".");
        }
    }
}
