package hanoi.growth;

import hanoi.text.Numbers;
import hanoi.text.UserError;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The values of n to count, the smallest first. */
public record Sizes(List<Integer> all) {
    public static final int MAX_COUNT = 200;
    private static final int MAX_N = 10_000_000;
    private static final Pattern PART = Pattern.compile("(\\d{1,9})(?:\\s*\\.\\.\\s*(\\d{1,9}))?");

    /** Such as {@code 1..30} or {@code 4, 8, 16}. Throws a {@link UserError} for anything else. */
    public static Sizes parse(String what, String typed) {
        TreeSet<Integer> all = new TreeSet<>();
        for (String part : typed.split(",", -1)) {
            Matcher found = PART.matcher(part.strip());
            int first = found.matches() ? Integer.parseInt(found.group(1)) : -1;
            int last = first < 0 || found.group(2) == null ? first : Integer.parseInt(found.group(2));
            if (first < 0 || last < first) {
                throw new UserError(
                        what + " must be a range such as 1..30, or a list such as 4,8,16, not \"" + typed + "\".");
            }
            if (last > MAX_N || all.size() + last - first >= MAX_COUNT) {
                throw new UserError(what + " can have " + MAX_COUNT + " values, up to " + Numbers.withCommas(MAX_N)
                        + ". Leave some out, as in 10,100,1000.");
            }
            IntStream.rangeClosed(first, last).forEach(all::add);
        }
        return new Sizes(List.copyOf(all));
    }

    public static Sizes upTo(int last) {
        return new Sizes(IntStream.rangeClosed(1, last).boxed().toList());
    }

    /** 1, 2, 5, 10, 20, 50 and so on. Powers of two alone are a special case for every method that halves n. */
    public static Sizes spreadUpTo(int last) {
        return new Sizes(IntStream.iterate(1, power -> power <= last, power -> 10 * power)
                .flatMap(power -> IntStream.of(power, 2 * power, 5 * power))
                .filter(n -> n <= last)
                .boxed()
                .toList());
    }

    /** As it would be typed. */
    public String text() {
        int first = all.get(0);
        int last = all.get(all.size() - 1);
        return all.size() > 2 && last - first + 1 == all.size()
                ? first + ".." + last
                : all.stream().map(String::valueOf).collect(Collectors.joining(","));
    }
}
