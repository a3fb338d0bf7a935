package hanoi.values;

import hanoi.trace.Contents;
import hanoi.trace.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The one comparer of what two programs gave. Whole numbers and text must be equal. Doubles may differ by rounding. */
public final class ValueComparer {
    private static final Pattern TOKEN =
            Pattern.compile("\"(?:[^\"\\\\]|\\\\.)*+\"|-?\\d++(?:\\.\\d++(?:E-?\\d++)?)?|(?s:.)");
    private static final Pattern DECIMAL = Pattern.compile("-?\\d+(\\.\\d+(E-?\\d+)?)?");
    private static final double TOLERANCE = 1e-9;

    private record Pair(Value expected, Value got) {}

    private ValueComparer() {}

    /** An array equals a list with the same elements. A tree that was cut equals nothing. It takes linear time. */
    public static boolean areSame(ValueTree expected, ValueTree got) {
        if (expected.isCut() || got.isCut()) {
            return false;
        }
        Deque<Pair> waiting = new ArrayDeque<>(List.of(new Pair(expected.root(), got.root())));
        while (!waiting.isEmpty()) {
            Pair pair = waiting.pop();
            if (pair.expected() instanceof Value.Reference left && pair.got() instanceof Value.Reference right) {
                Contents one = expected.contentsOf(left).orElseThrow();
                Contents other = got.contentsOf(right).orElseThrow();
                if (!haveSameShape(one, other)) {
                    return false;
                }
                for (int i = 0; i < one.values().size(); i++) {
                    waiting.push(new Pair(one.values().get(i), other.values().get(i)));
                }
            } else if (!areSamePlainValue(pair.expected(), pair.got())) {
                return false;
            }
        }
        return true;
    }

    /** For what a program printed, in which a double is only digits. */
    public static boolean areSameText(String expected, String got) {
        if (expected.equals(got)) {
            return true;
        }
        Matcher one = TOKEN.matcher(expected);
        Matcher other = TOKEN.matcher(got);
        while (one.find()) {
            if (!other.find() || !(one.group().equals(other.group()) || areClose(one.group(), other.group()))) {
                return false;
            }
        }
        return !other.find();
    }

    private static boolean haveSameShape(Contents one, Contents other) {
        if (one.values().size() != other.values().size()) {
            return false;
        }
        if (one.shape() == Contents.Shape.OBJECT || other.shape() == Contents.Shape.OBJECT) {
            return one.shape() == other.shape() && one.type().equals(other.type());
        }
        return Brackets.of(one) == Brackets.of(other);
    }

    private static boolean areSamePlainValue(Value expected, Value got) {
        if (!(expected instanceof Value.Plain one && got instanceof Value.Plain other)) {
            return false;
        }
        if (isText(one) || isText(other)) {
            return one.equals(other);
        }
        return one.text().equals(other.text()) || areClose(one.text(), other.text());
    }

    private static boolean isText(Value.Plain value) {
        return value.kind() == Value.Kind.STRING || value.kind() == Value.Kind.CHAR;
    }

    private static boolean areClose(String one, String other) {
        if (!DECIMAL.matcher(one).matches() || !DECIMAL.matcher(other).matches() || !(one + other).contains(".")) {
            return false;
        }
        double expected = Double.parseDouble(one);
        return Math.abs(expected - Double.parseDouble(other)) <= TOLERANCE * Math.max(Math.abs(expected), 1e-3);
    }
}
