package hanoi.growth;

import hanoi.puzzle.Puzzle;
import hanoi.subject.Subject;
import hanoi.table.Column;
import hanoi.table.Growth;
import hanoi.table.Table;
import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * The counts of one program, the smallest n first.
 *
 * @param remark why some sizes are missing, or empty
 */
public record Curve(String subject, List<Count> counts, String remark) {
    /** What can be plotted. */
    public enum Cost {
        CALLS,
        LINES,
        DEPTH;

        public BigInteger of(Count count) {
            return switch (this) {
                case CALLS -> count.calls();
                case LINES -> count.lines();
                case DEPTH -> BigInteger.valueOf(count.depth());
            };
        }
    }

    private static final double MAX_ESTIMATE = 1e21;

    /** The exact figures of the built-in solver. */
    public static Curve ofTheLesson(Sizes sizes) {
        List<Count> counts = sizes.all().stream()
                .filter(n -> n >= 1 && n <= Puzzle.MOST_DISKS)
                .map(Count::ofTheLesson)
                .toList();
        if (counts.size() < sizes.all().size()) {
            throw new UserError("The built-in solver takes 1 to " + Puzzle.MOST_DISKS + " disks.");
        }
        return new Curve(Subject.Lesson.TITLE, counts, "");
    }

    public Curve with(Count next) {
        return new Curve(
                subject, Stream.concat(counts.stream(), Stream.of(next)).toList(), remark);
    }

    public Optional<Count> at(int n) {
        return counts.stream().filter(count -> count.n() == n).findFirst();
    }

    public GrowthPattern pattern() {
        return GrowthPattern.of(counts);
    }

    /** How its lines grew, and what they might be for a larger n. Empty until something has been counted. */
    public String inWords() {
        if (counts.isEmpty()) {
            return "";
        }
        int last = counts.get(counts.size() - 1).n();
        if (counts.size() < 3) {
            return "Count three or more values of n to see a pattern (unclear).";
        }
        GrowthPattern pattern = pattern();
        int beyond = pattern == GrowthPattern.EXPONENTIAL ? last + 10 : 10 * last;
        OptionalDouble estimate = pattern.estimate(counts, beyond);
        String words = pattern.words;
        if (pattern == GrowthPattern.EXPONENTIAL && estimate.isPresent()) {
            double ratio = GrowthPattern.ratioBetween(counts.get(counts.size() - 2), counts.get(counts.size() - 1));
            words = "were multiplied by about " + Growth.roughly(ratio)
                    + " each time that n went up by one (exponential)";
        }
        return "From n = " + counts.get(0).n() + " to " + Numbers.withCommas(last) + ", the lines that ran " + words
                + "."
                + (estimate.isEmpty() || estimate.getAsDouble() >= MAX_ESTIMATE
                        ? ""
                        : " An estimate, not a count: about " + Growth.roughly(toTwoDigits(estimate.getAsDouble()))
                                + " lines for n = " + Numbers.withCommas(beyond) + ".");
    }

    private static double toTwoDigits(double number) {
        return BigDecimal.valueOf(number).round(new MathContext(2)).doubleValue();
    }

    /** With a row for each count of each curve. */
    public static Table tableOf(List<Curve> curves, Function<BigInteger, String> number) {
        List<List<String>> rows = new ArrayList<>();
        for (Curve curve : curves) {
            curve.counts.forEach(count -> rows.add(List.of(
                    curve.subject,
                    String.valueOf(count.n()),
                    number.apply(count.calls()),
                    String.valueOf(count.depth()),
                    number.apply(count.lines()),
                    count.result())));
        }
        List<Column> columns = Stream.of("subject", "n", "calls", "depth", "lines", "result")
                .map(name -> new Column(name, !name.matches("subject|result"), 0))
                .toList();
        return Table.of("Growth", columns, rows);
    }
}
