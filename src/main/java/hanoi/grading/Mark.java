package hanoi.grading;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Optional;

/**
 * A report's points.
 *
 * @param score empty where we could not judge, and the teacher has not either
 * @param comment the teacher's, for the student
 * @param isTeachers whether the teacher gave the score
 */
public record Mark(Optional<BigDecimal> score, BigDecimal outOf, String comment, boolean isTeachers) {
    /** A mark that the teacher has not changed. */
    public Mark(Optional<BigDecimal> score, BigDecimal outOf) {
        this(score, outOf, "", false);
    }

    /** Before a rubric has scored the work. */
    public static final Mark NONE = new Mark(Optional.empty(), Rubric.USUAL_POINTS);

    /** The score as text, or an empty text if there is no score. */
    public String scoreText() {
        return score.map(Mark::textOf).orElse("");
    }

    public static String textOf(BigDecimal number) {
        return number.stripTrailingZeros().toPlainString();
    }

    /** The same share of other points, to two decimals. */
    public static BigDecimal scaled(BigDecimal score, BigDecimal outOf, BigDecimal otherPoints) {
        return score.multiply(otherPoints)
                .divide(outOf, 2, RoundingMode.HALF_UP)
                .min(otherPoints);
    }

    /** Such as {@code 7.5 of 10}. Empty if there is no score. */
    public Optional<String> inWords() {
        return score.map(given -> textOf(given) + " of " + textOf(outOf));
    }
}
