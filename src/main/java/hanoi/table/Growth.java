package hanoi.table;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;

import hanoi.puzzle.Puzzle;
import hanoi.puzzle.Run;
import hanoi.text.Numbers;
import hanoi.trace.Trace;
import java.math.BigInteger;
import java.text.DecimalFormat;
import java.text.DecimalFormatSymbols;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the solver's run costs for n disks. */
public record Growth(int n, BigInteger moves, BigInteger calls, int depth) {
    public static final List<Column> COLUMNS = List.of(
            Column.upTo("n", Puzzle.MOST_DISKS),
            new Column("moves", true, 0),
            new Column("calls", true, 0),
            new Column("depth", true, 0),
            Column.text("at a move a second"));

    private static final double YEAR_SECONDS = 365.25 * 24 * 60 * 60;
    private static final double UNIVERSE_YEARS = 13.8e9;
    private static final List<String> POWERS_OF_A_THOUSAND =
            List.of("", "thousand", "million", "billion", "trillion", "quadrillion", "quintillion");
    private static final int MAX_UNROLLED = 5;

    public static Growth of(int n) {
        Trace trace = Run.solving(Puzzle.of(n)).trace();
        return new Growth(n, trace.moves(), trace.calls(), trace.greatestDepth());
    }

    public List<String> cells() {
        return List.of(
                String.valueOf(n), Numbers.withCommas(moves), Numbers.withCommas(calls), String.valueOf(depth), time());
    }

    /** T(n) = 2T(n - 1) + 1, substituted into itself down to T(0) = 0. Each item is equal to T(n). */
    public List<String> unrolled() {
        List<String> forms = new ArrayList<>();
        for (int times = 1; times <= n; times++) {
            BigInteger power = TWO.pow(times);
            if (n <= MAX_UNROLLED || times <= 3) {
                forms.add(power + "T(" + (n - times) + ") + " + power.subtract(ONE));
            }
        }
        if (n > MAX_UNROLLED) {
            forms.add("…");
            forms.add("2^" + n + " T(0) + 2^" + n + " - 1");
        }
        forms.add(Numbers.withCommas(moves));
        return forms;
    }

    /** The time that the moves take at one a second, as a sentence. */
    public String timeSentence() {
        long universes = Math.round(moves.doubleValue() / YEAR_SECONDS / UNIVERSE_YEARS);
        return "At one move a second, " + Numbers.plural(n, "disk")
                + (n == 1 ? " takes " : " take ")
                + (moves.compareTo(BigInteger.valueOf(60)) < 0 ? "" : "about ") + time()
                + (universes < 2 ? "." : ", " + universes + " times the age of the universe.");
    }

    private String time() {
        double seconds = moves.doubleValue();
        if (seconds < 60) {
            return Numbers.plural(moves, "second");
        }
        if (seconds < 60 * 60) {
            return amount(seconds / 60, "minute");
        }
        if (seconds < 24 * 60 * 60) {
            return amount(seconds / (60 * 60), "hour");
        }
        return seconds < YEAR_SECONDS
                ? amount(seconds / (24 * 60 * 60), "day")
                : amount(seconds / YEAR_SECONDS, "year");
    }

    private static String amount(double count, String unit) {
        String number = roughly(count);
        return number + " " + unit + (number.equals("1") ? "" : "s");
    }

    /** Such as {@code 4.3}, {@code 8,930} or {@code 585 billion}. */
    public static String roughly(double number) {
        int thousands =
                number < 1e6 ? 0 : Math.min(POWERS_OF_A_THOUSAND.size() - 1, (int) (Math.log10(number) + 1e-9) / 3);
        double rest = number / Math.pow(1000, thousands);
        String digits = new DecimalFormat(rest < 10 ? "0.#" : "#,##0", DecimalFormatSymbols.getInstance(Locale.US))
                .format(rest);
        return (digits + " " + POWERS_OF_A_THOUSAND.get(thousands)).strip();
    }
}
