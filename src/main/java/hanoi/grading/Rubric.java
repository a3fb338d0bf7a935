package hanoi.grading;

import hanoi.text.UserError;
import hanoi.text.Words;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;

/** How the points are shared out. Each criterion has a weight, and a score is the share of the weights that was earned. */
public record Rubric(BigDecimal points, Map<Criterion, Integer> weights) {
    public static final BigDecimal USUAL_POINTS = BigDecimal.TEN;
    public static final Rubric HANOI = new Rubric(
            USUAL_POINTS,
            Map.of(
                    Criterion.COMPILES,
                    1,
                    Criterion.RECURSIVE,
                    2,
                    Criterion.LEGAL,
                    2,
                    Criterion.FINISHED,
                    3,
                    Criterion.SHORTEST,
                    2));
    public static final Rubric CASES =
            new Rubric(USUAL_POINTS, Map.of(Criterion.COMPILES, 1, Criterion.RECURSIVE, 3, Criterion.CASES, 6));

    public Rubric {
        weights = Collections.unmodifiableMap(new EnumMap<>(weights));
    }

    /** Throws a {@link UserError} unless it is a number above 0. */
    public Rubric withPoints(String typed) {
        BigDecimal number = numberOf(typed, "The points");
        if (number.signum() == 0) {
            throw new UserError("The points must be more than 0.");
        }
        return new Rubric(number, weights);
    }

    /** A number from 0 up, with a point or a comma before its decimals. */
    public static BigDecimal numberOf(String typed, String what) {
        if (!typed.strip().matches("\\d{1,6}([.,]\\d{1,2})?")) {
            throw new UserError(what + " must be a number such as 10 or 7.5, not \"" + typed + "\".");
        }
        return new BigDecimal(typed.strip().replace(',', '.'));
    }

    /** Changes some weights, written as in {@link #text}. */
    public Rubric reweighed(String typed) {
        Map<Criterion, Integer> changed = new EnumMap<>(weights);
        for (String part : typed.isBlank() ? new String[0] : typed.split(",", -1)) {
            String[] sides = part.strip().split("\\s*=\\s*", -1);
            Criterion item = weights.keySet().stream()
                    .filter(each -> Words.of(each).equalsIgnoreCase(sides[0]))
                    .findFirst()
                    .orElse(null);
            if (item == null || sides.length != 2 || !sides[1].matches("\\d{1,4}")) {
                throw new UserError(
                        "\"" + part.strip() + "\" is no part of the rubric. Give whole numbers, as in " + text() + ".");
            }
            changed.put(item, Integer.valueOf(sides[1]));
        }
        if (changed.values().stream().allMatch(weight -> weight == 0)) {
            throw new UserError("At least one weight of the rubric must be more than 0.");
        }
        return new Rubric(points, changed);
    }

    /** Such as {@code compiles=1, recursive=3, cases=6}. */
    public String text() {
        return weights.entrySet().stream()
                .map(each -> Words.of(each.getKey()) + "=" + each.getValue())
                .collect(Collectors.joining(", "));
    }

    /** The report with its mark. What we could not judge has no score. */
    public Report score(Report report) {
        if (report.parts().isEmpty()) {
            OptionalDouble share = shareOf(
                    criterion -> criterion.appliesTo(report),
                    criterion -> criterion.shareMetBy(report).orElse(0));
            return report.with(markOf(report.isJudged() ? share : OptionalDouble.empty(), points));
        }
        List<PartResult> parts = new ArrayList<>();
        double earned = 0;
        boolean isJudged = report.isJudged();
        for (PartResult part : report.parts()) {
            OptionalDouble share = shareOf(
                    part.earned()::counts, criterion -> part.earned().shares().getOrDefault(criterion, 0.0));
            BigDecimal outOf =
                    points.multiply(BigDecimal.valueOf(part.weight())).setScale(2, RoundingMode.HALF_UP);
            parts.add(part.with(markOf(
                    part.earned().isJudged() && report.doubt().isEmpty() ? share : OptionalDouble.empty(), outOf)));
            earned += part.weight() * share.orElse(0);
            isJudged &= share.isPresent();
        }
        return report.with(report.exercise().orElseThrow().withParts(parts))
                .with(markOf(isJudged ? OptionalDouble.of(earned) : OptionalDouble.empty(), points));
    }

    /** The share of the weights that was earned. Empty if none of them counts. */
    private OptionalDouble shareOf(Predicate<Criterion> counts, ToDoubleFunction<Criterion> met) {
        double possible = 0;
        double earned = 0;
        for (Map.Entry<Criterion, Integer> each : weights.entrySet()) {
            if (counts.test(each.getKey())) {
                possible += each.getValue();
                earned += each.getValue() * met.applyAsDouble(each.getKey());
            }
        }
        return possible == 0 ? OptionalDouble.empty() : OptionalDouble.of(earned / possible);
    }

    private static Mark markOf(OptionalDouble share, BigDecimal outOf) {
        if (share.isEmpty()) {
            return new Mark(Optional.empty(), outOf);
        }
        // Three thirds need not add up to exactly 1.
        if (share.getAsDouble() > 1 - 1e-9) {
            return new Mark(Optional.of(outOf), outOf);
        }
        BigDecimal score =
                outOf.multiply(BigDecimal.valueOf(share.getAsDouble())).setScale(1, RoundingMode.HALF_UP);
        return new Mark(Optional.of(score.min(outOf)), outOf);
    }
}
