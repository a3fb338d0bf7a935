package hanoi.export.gradebook;

import java.math.BigDecimal;
import java.util.Optional;

/**
 * A column of a gradebook that holds an assignment's grades.
 *
 * @param title the assignment's name, without what the platform adds to it
 * @param id the platform's number for it, or empty
 * @param maximum what it is out of, as the file writes that, or empty
 */
public record ScoreColumn(int index, String heading, String title, String id, String maximum, Kind kind) {
    static final String NUMBER = "-?\\d{1,9}(?:[.,]\\d{1,12})?";

    public enum Kind {
        POINTS,
        /** The column takes words, letters or percentages. */
        SCALE,
        /** The platform has not marked it as an assignment's. It is used only if the teacher names it. */
        UNKNOWN
    }

    static ScoreColumn unknown(int index, String heading) {
        return new ScoreColumn(index, heading, heading, "", "", Kind.UNKNOWN);
    }

    /** Empty if the file does not say, or if it is worth 0 points, as extra credit is. */
    public Optional<BigDecimal> outOf() {
        return numberIn(maximum).filter(number -> number.signum() > 0);
    }

    static Optional<BigDecimal> numberIn(String cell) {
        // With decimals after them, the signs between thousands are clear.
        String plain = cell.replaceAll("(?<=\\d)[., '](?=\\d{3}[.,]\\d)", "");
        return plain.matches(NUMBER) ? Optional.of(new BigDecimal(plain.replace(',', '.'))) : Optional.empty();
    }
}
