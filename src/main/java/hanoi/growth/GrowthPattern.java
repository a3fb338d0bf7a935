package hanoi.growth;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** How the lines grew over the sizes that were counted. It says nothing of other sizes. */
public enum GrowthPattern {
    CONSTANT("stayed the same (constant)"),
    LOGARITHMIC("grew by the same amount each time that n doubled (logarithmic)", n -> 1, Math::log),
    LINEAR("grew in step with n (linear)", n -> 1, n -> n),
    N_LOG_N("grew a little faster than n (n log n)", n -> 1, n -> n, n -> n * Math.log(n)),
    QUADRATIC("grew with the square of n (quadratic)", n -> 1, n -> n, n -> n * n),
    CUBIC("grew with the cube of n (cubic)", n -> 1, n -> n, n -> n * n, n -> n * n * n),
    EXPONENTIAL("were multiplied each time that n went up by one (exponential, or faster)"),
    UNCLEAR("followed no clear pattern (unclear)");

    private static final double EXACT = 1e-9;
    private static final double MAX_ERROR = 0.1;

    /** A formula with more terms always comes nearer. It is believed only if it comes this many times nearer. */
    private static final double CLEARLY_NEARER = 2;

    final String words;

    @SuppressWarnings("ImmutableEnumChecker") // It is never changed.
    private final List<DoubleUnaryOperator> terms;

    GrowthPattern(String words, DoubleUnaryOperator... terms) {
        this.words = words;
        this.terms = List.of(terms);
    }

    /** {@code counts} has the smallest n first. */
    public static GrowthPattern of(List<Count> all) {
        List<Count> counts = telling(all);
        if (counts.size() < 3) {
            return UNCLEAR;
        }
        if (counts.stream().map(Count::lines).distinct().count() == 1) {
            return CONSTANT;
        }
        List<GrowthPattern> formulas = Stream.of(values())
                .filter(each -> !each.terms.isEmpty() && each.terms.size() < counts.size())
                .toList();
        Optional<GrowthPattern> exact = formulas.stream()
                .filter(each -> each.fitTo(counts).error() < EXACT
                        && each.fitTo(counts).shareOfTheLast(lastOf(counts).n()) > EXACT)
                .findFirst();
        if (exact.isPresent()) {
            return exact.get();
        }
        if (keepsMultiplying(counts)) {
            return EXPONENTIAL;
        }
        boolean isWide =
                counts.size() >= 4 && lastOf(counts).n() >= 3 * counts.get(0).n();
        return isWide ? nearestOf(formulas, counts) : UNCLEAR;
    }

    /** The first few sizes are mostly base cases, so they are left out if there are enough others. */
    static List<Count> telling(List<Count> all) {
        List<Count> positive = all.stream()
                .filter(count -> count.n() > 0 && count.lines().signum() > 0)
                .toList();
        List<Count> larger = positive.stream().filter(count -> count.n() > 2).toList();
        return larger.size() >= 5 ? larger : positive;
    }

    private static Count lastOf(List<Count> counts) {
        return counts.get(counts.size() - 1);
    }

    /** The factor for each step of n. */
    static double ratioBetween(Count one, Count other) {
        return Math.pow(other.lines().doubleValue() / one.lines().doubleValue(), 1.0 / (other.n() - one.n()));
    }

    /** A power of n is multiplied by less and less. This one is not, and it has left the cube behind. */
    private static boolean keepsMultiplying(List<Count> counts) {
        Count last = lastOf(counts);
        Count middle = counts.get((counts.size() - 1) * 2 / 3);
        Count first = counts.get((counts.size() - 1) / 3);
        double late = Math.log(ratioBetween(middle, last));
        double early = Math.log(ratioBetween(first, middle));
        double asAPower = (first.n() + middle.n()) / (double) (middle.n() + last.n());
        boolean neverFalls = IntStream.range(counts.indexOf(first) + 1, counts.size())
                .allMatch(i -> ratioBetween(counts.get(i - 1), counts.get(i)) > 1);
        return neverFalls && late * last.n() > 3.3 && late > 0.1 && late >= early * (1 + asAPower) / 2 * 0.98;
    }

    private static GrowthPattern nearestOf(List<GrowthPattern> formulas, List<Count> counts) {
        GrowthPattern best = UNCLEAR;
        double error = Double.MAX_VALUE;
        for (GrowthPattern each : formulas) {
            Fit fit = each.fitTo(counts);
            double needed = best != UNCLEAR && best.terms.size() < each.terms.size() ? CLEARLY_NEARER : 1;
            if (fit.error() * needed < error
                    && fit.shareOfTheLast(lastOf(counts).n()) > 0.4) {
                best = each;
                error = fit.error();
            }
        }
        // What is steeper than its formula at the end is none of ours, as a fourth power is.
        boolean holds = error <= MAX_ERROR
                && best.fitTo(counts).shareOfTheLast(lastOf(counts).n())
                        < (best == N_LOG_N ? 2 : 1.25) + (best.terms.size() == 2 ? 0.25 : 0);
        return holds ? best : UNCLEAR;
    }

    private Fit fitTo(List<Count> counts) {
        return Fit.of(counts, terms);
    }

    /** The lines for a larger n, if they went on in this way. */
    OptionalDouble estimate(List<Count> all, int n) {
        List<Count> counts = telling(all);
        if (this == EXPONENTIAL) {
            double late = ratioBetween(counts.get(counts.size() - 2), lastOf(counts));
            double early = ratioBetween(counts.get(counts.size() - 3), counts.get(counts.size() - 2));
            // A ratio that is still rising, as a factorial's is, gives no estimate.
            return Math.abs(late / early - 1) > 0.02
                    ? OptionalDouble.empty()
                    : OptionalDouble.of(lastOf(counts).lines().doubleValue()
                            * Math.pow(late, n - lastOf(counts).n()));
        }
        return terms.isEmpty()
                ? OptionalDouble.empty()
                : OptionalDouble.of(fitTo(counts).at(n));
    }
}
