package hanoi.grading;

import hanoi.subject.Status;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;

/** What points are given for. A score and the yes-or-no columns beside it both come from {@link #shareMetBy}. */
public enum Criterion {
    COMPILES,
    RECURSIVE,
    LEGAL,
    FINISHED,
    SHORTEST,
    CASES;

    /** The criteria that have a column in the marks. */
    public static final List<Criterion> YES_OR_NO = List.of(COMPILES, RECURSIVE, LEGAL, FINISHED, SHORTEST);

    /** Whether its weight counts. A list of moves is no program, so it is scored on its moves alone. */
    boolean appliesTo(Report report) {
        return switch (this) {
            case COMPILES, RECURSIVE -> report.program().isPresent();

            case LEGAL, FINISHED, SHORTEST, CASES -> true;
        };
    }

    /** From 0 to 1. Empty if it was not judged, which earns nothing. */
    public OptionalDouble shareMetBy(Report report) {
        if (!appliesTo(report)) {
            return OptionalDouble.empty();
        }
        if (!report.parts().isEmpty()) {
            return ofParts(report);
        }
        OptionalDouble share = switch (this) {
            case COMPILES -> compiles(report);
            case RECURSIVE -> recurses(report);
            case LEGAL ->
                report.moveCount() == 0 ? OptionalDouble.empty() : ofMoves(report, report.grade() != Grade.ILLEGAL);
            case FINISHED -> ofMoves(report, report.grade().isPass());
            case SHORTEST -> ofMoves(report, report.grade() == Grade.OPTIMAL);
            case CASES -> OptionalDouble.empty();
        };
        // If the fault may be ours, a criterion that was met still counts. One that was not met is left unjudged.
        return report.isJudged() || share.orElse(0) == 1 ? share : OptionalDouble.empty();
    }

    /** {@code yes}, {@code no}, or blank if it was not judged. */
    public String cellOf(Report report) {
        OptionalDouble share = shareMetBy(report);
        if (share.isEmpty()) {
            return "";
        }
        return share.getAsDouble() == 1 ? "yes" : "no";
    }

    private static OptionalDouble compiles(Report report) {
        return allOrNothing(report.runFacts().orElseThrow().status() != Status.COMPILE_ERROR
                && report.repairs().isEmpty());
    }

    /** Only a whole run that does the task shows that there is no recursion. */
    private static OptionalDouble recurses(Report report) {
        RunFacts program = report.runFacts().orElseThrow();
        if (program.recursive() && program.status() != Status.COMPILE_ERROR) {
            return report.has(Report.Trait.FIXED_OUTPUT) ? OptionalDouble.empty() : allOrNothing(true);
        }
        return program.status() == Status.FINISHED ? allOrNothing(false) : OptionalDouble.empty();
    }

    /** Moves that are written out in the source are not the program's work. */
    private static OptionalDouble ofMoves(Report report, boolean isMet) {
        if (report.moves().isEmpty() || report.has(Report.Trait.FIXED_OUTPUT)) {
            return OptionalDouble.empty();
        }
        return allOrNothing(isMet);
    }

    /** With several methods, the worst one counts. */
    private OptionalDouble ofParts(Report report) {
        OptionalDouble share = report.parts().stream()
                .map(part -> part.earned().shares().get(this))
                .filter(Objects::nonNull)
                .mapToDouble(Double::doubleValue)
                .min();
        return report.doubt().isEmpty() || share.orElse(0) == 1 ? share : OptionalDouble.empty();
    }

    private static OptionalDouble allOrNothing(boolean isMet) {
        return OptionalDouble.of(isMet ? 1 : 0);
    }
}
