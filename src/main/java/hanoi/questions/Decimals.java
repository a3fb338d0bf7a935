package hanoi.questions;

import java.math.BigDecimal;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Doubles such as 0.48186533479473215, which nobody can be asked to write out. */
public final class Decimals {
    private static final Pattern LONG = Pattern.compile("\\d\\.\\d{5}");
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE]-?\\d{1,3})?");
    private static final int MIN_PLACES = 2;

    private Decimals() {}

    public static boolean anyLongIn(String text) {
        return LONG.matcher(text).find();
    }

    /** Whether it is 4 for 4.0, or a long decimal rounded to two places or more. That will do for a value, but not for output. */
    public static boolean isCloseEnough(String expected, String typed) {
        return expected.equals(typed.strip() + ".0")
                || (anyLongIn(expected) && areRounded(expected.replace(" ", ""), typed.replace(" ", "")));
    }

    private static boolean areRounded(String expected, String typed) {
        List<String> wanted = numbersIn(expected);
        List<String> given = numbersIn(typed);
        return NUMBER.matcher(expected)
                        .replaceAll("#")
                        .equals(NUMBER.matcher(typed).replaceAll("#"))
                && wanted.size() == given.size()
                && IntStream.range(0, wanted.size()).allMatch(i -> isRounded(wanted.get(i), given.get(i)));
    }

    private static List<String> numbersIn(String text) {
        return NUMBER.matcher(text).results().map(MatchResult::group).toList();
    }

    private static boolean isRounded(String expected, String typed) {
        BigDecimal given = new BigDecimal(typed);
        BigDecimal halfAPlace = BigDecimal.valueOf(5, Math.max(MIN_PLACES, given.scale()) + 1);
        return anyLongIn(expected)
                ? new BigDecimal(expected).subtract(given).abs().compareTo(halfAPlace) <= 0
                : expected.equals(typed);
    }
}
