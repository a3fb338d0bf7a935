package hanoi.grading.reference;

import hanoi.exercise.Rules;
import hanoi.grading.Leeway;
import hanoi.values.ValueComparer;
import hanoi.values.ValueText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compares what an answer has printed with what the model has.
 *
 * @param isToleranceStated whether the teacher has said how near a number must be
 * @param isMain whether it is a whole program, which may have prompts of its own
 */
record OutputChecker(Rules.Order order, ValueComparer comparer, boolean isToleranceStated, boolean isMain) {
    private static final int MAX_QUOTED = 200;
    private static final Pattern NUMBER = Pattern.compile("-?\\d++(?:\\.\\d++(?:E-?\\d++)?)?");

    /** With this many decimals, a number is plainly a double that was printed as it is. */
    private static final Pattern RAW_DOUBLE = Pattern.compile("\\.\\d{7}");

    private static final Pattern LETTER_OR_DIGIT = Pattern.compile("[\\p{L}\\d]");

    /** Empty if the answer's output is right. {@code input} is what the case gives to the program. */
    Optional<Difference> differenceIn(String input, OwnWords.Output expected, OwnWords.Output got) {
        boolean isInOtherOrder = order != Rules.Order.EXACT
                && itemsOf(expected.text, expected.text).equals(itemsOf(got.text, expected.text));
        if ((isInOtherOrder && order == Rules.Order.ANY)
                || differOnlyInNumbers(expected.text, got.text, this::areSameDouble)) {
            return Optional.empty();
        }
        Difference difference = Difference.inOutput(expected.text, got.text);
        if (isInOtherOrder) {
            return Optional.of(difference.allowedAs(Leeway.ORDER));
        }
        if (!isToleranceStated && differOnlyInNumbers(expected.text, got.text, OutputChecker::areNear)) {
            return Optional.of(difference.allowedAs(Leeway.DIGITS));
        }
        if (!expected.isShort() || !got.isShort() || got.text.isEmpty() || expected.text.isEmpty()) {
            return Optional.of(difference);
        }
        if (order != Rules.Order.EXACT && haveSameSets(expected.text, got.text)) {
            return Optional.of(difference.allowedAs(Leeway.INNER_ORDER));
        }
        return Optional.of(inWording(difference, input, expected, got));
    }

    /** The sorted lines, or the sorted words if the model prints one line. */
    private static List<String> itemsOf(String output, String model) {
        return Stream.of(output.split(model.contains("\n") || output.contains("\n") ? "\n" : "\\s+", -1))
                .sorted()
                .toList();
    }

    /** Whether the lines are the same sets, as {@code [2, 1]} and {@code [1, 2]} are. Permutations would all be one set. */
    private static boolean haveSameSets(String expected, String got) {
        Function<String, List<String>> sets = output -> output.lines()
                .map(line -> OwnWords.tokensOf(line).stream().sorted().toList().toString())
                .sorted()
                .toList();
        List<String> wanted = sets.apply(expected);
        boolean isSameOrder = OwnWords.tokensOf(expected).equals(OwnWords.tokensOf(got));
        return wanted.size() > 1
                && !isSameOrder
                && Set.copyOf(wanted).size() == wanted.size()
                && wanted.equals(sets.apply(got));
    }

    private static boolean differOnlyInNumbers(String expected, String got, BiPredicate<String, String> isAllowed) {
        Matcher one = NUMBER.matcher(expected);
        Matcher other = NUMBER.matcher(got);
        while (one.find() && other.find()) {
            if (!one.group().equals(other.group())
                    && !((one.group() + other.group()).contains(".") && isAllowed.test(one.group(), other.group()))) {
                return false;
            }
        }
        return one.replaceAll("0").equals(other.replaceAll("0"));
    }

    /** Printed text is text: section 1.10 is not section 1.1. */
    private boolean areSameDouble(String expected, String got) {
        return (isToleranceStated || RAW_DOUBLE.matcher(expected + " " + got).find())
                && comparer.areClose(Double.parseDouble(expected), Double.parseDouble(got));
    }

    private static boolean areNear(String expected, String got) {
        return Checker.ROUGHLY.areClose(Double.parseDouble(expected), Double.parseDouble(got));
    }

    private Difference inWording(Difference difference, String input, OwnWords.Output expected, OwnWords.Output got) {
        List<String> picture = pictureIn(expected.text);
        if (!picture.isEmpty() && !picture.equals(pictureIn(got.text))) {
            return difference;
        }
        Difference reworded = Difference.of(
                        difference.texts(),
                        "prints " + ValueText.quoted(got.text),
                        "print " + ValueText.shortened(ValueText.quoted(expected.text), MAX_QUOTED))
                .allowedAs(Leeway.WORDING);
        if (expected.tokens().equals(got.tokens())) {
            // Spaces may be the task, as in an indented outline.
            return reworded.particular();
        }
        if (expected.phrases().equals(got.phrases())
                || (!isMain && expected.text.lines().count() != got.text.lines().count())) {
            return difference;
        }
        List<String> given = OwnWords.tokensOf(input);
        boolean isParticular = false;
        for (boolean ofModel : List.of(true, false)) {
            for (boolean ofAnswer : List.of(true, false)) {
                List<String> wanted = expected.values(ofModel);
                List<String> own = got.values(ofAnswer);
                if (onlyAdds(wanted, own, given::contains)) {
                    return reworded;
                }
                // A whole program may also show numbers of its own, as in a menu.
                isParticular |= onlyAdds(own, wanted, given::contains)
                        || (isMain && !wanted.isEmpty() && onlyAdds(wanted, own, any -> true));
            }
        }
        if (isParticular) {
            return reworded.particular();
        }
        // The first line that differs may be only a prompt, so the values are named.
        List<String> wanted = expected.values(false);
        List<String> own = got.values(false);
        if (wanted.isEmpty() || own.isEmpty() || !isMain) {
            return difference;
        }
        return Difference.of(
                difference.texts(),
                "prints the values " + String.join(", ", own),
                "print " + ValueText.shortened(String.join(", ", wanted), MAX_QUOTED));
    }

    /** The lines that are only signs, such as rows of stars. Each of their spaces counts. */
    private static List<String> pictureIn(String output) {
        return output.lines()
                .filter(line ->
                        !line.isBlank() && !LETTER_OR_DIGIT.matcher(line).find())
                .toList();
    }

    /** Whether the longer list is the shorter one, with some extra tokens in it. */
    private static boolean onlyAdds(List<String> shorter, List<String> longer, Predicate<String> mayBeExtra) {
        int matched = 0;
        for (String token : longer) {
            if (matched < shorter.size() && token.equals(shorter.get(matched))) {
                matched++;
            } else if (!mayBeExtra.test(token)) {
                return false;
            }
        }
        return matched == shorter.size();
    }
}
