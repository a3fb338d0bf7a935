package hanoi.values;

import hanoi.trace.Contents;
import hanoi.trace.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;

/**
 * The one comparer of the values that two programs gave. Text and whole numbers must be equal, an array equals a list with the same
 * elements, and objects go by their fields' names, whatever their class is called.
 *
 * @param tolerance by how much a double may differ
 * @param share by what part of its size a double may differ, if that is more
 * @param unorderedLevels how many levels of lists, from the outside, may have their elements in any order
 */
public record ValueComparer(double tolerance, double share, int unorderedLevels) {
    /** With CodeCheck's tolerance. The share is for large doubles, whose rounding errors are greater than that. */
    public static final ValueComparer USUAL = new ValueComparer(1e-6, 1e-9, 0);

    private static final Pattern DECIMAL = Pattern.compile("-?\\d+(\\.\\d+(E-?\\d+)?)?");

    public enum Match {
        SAME,
        /** They are the same if fields with other names are paired in one way, but that is a guess. */
        PERHAPS,
        DIFFERENT
    }

    private record Pair(Value expected, Value got, int level) {}

    public ValueComparer within(double otherTolerance, double otherShare) {
        return new ValueComparer(otherTolerance, otherShare, unorderedLevels);
    }

    public ValueComparer unordered(int levels) {
        return new ValueComparer(tolerance, share, levels);
    }

    /** A tree that was cut equals nothing. */
    public Match compare(ValueTree expected, ValueTree got) {
        if (expected.isCut() || got.isCut()) {
            return Match.DIFFERENT;
        }
        FieldPairs inOrder = new FieldPairs(false);
        if (areSame(expected, got, inOrder)) {
            return inOrder.hasGuessed() ? Match.PERHAPS : Match.SAME;
        }
        return inOrder.hasGuessed() && areSame(expected, got, new FieldPairs(true)) ? Match.PERHAPS : Match.DIFFERENT;
    }

    public boolean areClose(double expected, double got) {
        return Math.abs(expected - got) <= Math.max(tolerance, share * Math.abs(expected));
    }

    private boolean areSame(ValueTree expected, ValueTree got, FieldPairs fields) {
        ItemOrder left = new ItemOrder(expected, got);
        ItemOrder right = new ItemOrder(got, expected);
        Deque<Pair> waiting = new ArrayDeque<>(List.of(new Pair(expected.root(), got.root(), 0)));
        while (!waiting.isEmpty()) {
            Pair pair = waiting.pop();
            if (!(pair.expected() instanceof Value.Reference mine && pair.got() instanceof Value.Reference theirs)) {
                if (!areSamePlainValue(pair.expected(), pair.got())) {
                    return false;
                }
                continue;
            }
            Contents one = expected.contentsOf(mine).orElseThrow();
            Contents other = got.contentsOf(theirs).orElseThrow();
            if (one.shape() == Contents.Shape.OBJECT && other.shape() == Contents.Shape.OBJECT) {
                // The order of what an object holds is part of that object.
                if (!fields.pair(
                        one, other, (first, second) -> waiting.push(new Pair(first, second, unorderedLevels)))) {
                    return false;
                }
                continue;
            }
            boolean isUnordered = one.shape() == Contents.Shape.SET || pair.level() < unorderedLevels;
            if (one.values().size() != other.values().size() || !haveSameShape(one, other, isUnordered)) {
                return false;
            }
            boolean needsSorting = isUnordered || one.shape() == Contents.Shape.MAP;
            List<Value> first = needsSorting ? left.sorted(one) : one.values();
            List<Value> second = needsSorting ? right.sorted(other) : other.values();
            for (int i = 0; i < first.size(); i++) {
                waiting.push(new Pair(first.get(i), second.get(i), pair.level() + 1));
            }
        }
        return true;
    }

    private static boolean haveSameShape(Contents one, Contents other, boolean isUnordered) {
        if (one.shape() == Contents.Shape.OBJECT
                || other.shape() == Contents.Shape.OBJECT
                || (one.shape() == Contents.Shape.MAP) != (other.shape() == Contents.Shape.MAP)) {
            return false;
        }
        return isUnordered || Brackets.of(one) == Brackets.of(other);
    }

    private boolean areSamePlainValue(Value expected, Value got) {
        if (!(expected instanceof Value.Plain one && got instanceof Value.Plain other)) {
            return false;
        }
        if (isText(one) || isText(other)) {
            return one.equals(other);
        }
        boolean areDoubles = (one.text() + other.text()).contains(".") && isNumber(one) && isNumber(other);
        return one.text().equals(other.text())
                || (areDoubles && areClose(Double.parseDouble(one.text()), Double.parseDouble(other.text())));
    }

    static boolean isNumber(Value.Plain value) {
        return !isText(value) && DECIMAL.matcher(value.text()).matches();
    }

    private static boolean isText(Value.Plain value) {
        return value.kind() == Value.Kind.STRING || value.kind() == Value.Kind.CHAR;
    }
}
