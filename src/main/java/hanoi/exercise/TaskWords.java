package hanoi.exercise;

import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the words of a task say about its inputs. It keeps the cases that we make up inside the task. */
public record TaskWords(String task) {
    private static final Pattern DISTINCT = Pattern.compile("(?i)distinct|different|unique|no (two|duplicate|repeat)");
    private static final Pattern SQUARE = Pattern.compile("(?i)square|matrix|\\b(\\w+)\\s*(by|x|×|-by-)\\s*\\1\\b");

    /** The least value of a parameter, as in "for n >= 1". */
    public OptionalLong leastOf(String parameter) {
        return leastOfAny(Pattern.quote(parameter));
    }

    /** The least value of the first number that it gives one for. */
    OptionalLong leastOfFirst() {
        return leastOfAny("[A-Za-z]\\w*");
    }

    private OptionalLong leastOfAny(String name) {
        Matcher found = Pattern.compile("\\b" + name
                        + "\\s*(?:(>=|≥)|>)\\s*(-?\\d{1,9})\\b(?!\\.\\d)|(-?\\d{1,9})\\s*(?:<=|≤)\\s*" + name + "\\b")
                .matcher(task);
        if (!found.find()) {
            return OptionalLong.empty();
        }
        if (found.group(3) != null) {
            return OptionalLong.of(Long.parseLong(found.group(3)));
        }
        return OptionalLong.of(Long.parseLong(found.group(2)) + (found.group(1) == null ? 1 : 0));
    }

    /** The two ends of a range such as "the digits 2 to 9", or empty. */
    String digits() {
        Matcher found =
                Pattern.compile("digits (?:from )?(\\d)(?: to |-)(\\d)\\b").matcher(task);
        return found.find() ? found.group(1) + found.group(2) : "";
    }

    boolean saysDistinct() {
        return DISTINCT.matcher(task).find();
    }

    boolean saysSquare() {
        return SQUARE.matcher(task).find();
    }
}
